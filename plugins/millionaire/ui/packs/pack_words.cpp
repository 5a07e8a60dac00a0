#include "ui/packs/pack_words.hpp"

namespace millionaire {

wxString pack_name(const Pack& pack) {
    return pack.id == built_in_id ? tr("Built-in questions") : kit::to_wx(pack.name);
}

wxString contents_text(Shelf& shelf, PackId pack) {
    if (pack == built_in_id)
        return tr("General knowledge, in twelve levels");
    const PackContents contents = shelf.contents(pack);
    const wxString questions =
        kit::tr_count("{0} question", "{0} questions", static_cast<std::int64_t>(contents.questions));
    const wxString tasks =
        kit::tr_count("{0} ordering task", "{0} ordering tasks", static_cast<std::int64_t>(contents.ordering_tasks));
    if (contents.ordering_tasks == 0)
        return contents.questions == 0 ? tr("Empty so far") : questions;
    return contents.questions == 0 ? tasks : questions + ", " + tasks;
}

wxString options_text(const RoomOptions& options) {
    const Ladder& ladder = options.ladder;
    wxString list;
    const auto add_if = [&list](bool on, const wxString& text) {
        if (on)
            list += (list.empty() ? "" : ", ") + text;
    };
    add_if(options.every_question, tr("every question in order"));
    add_if(options.goes_on, tr("on after a wrong answer"));
    add_if(options.real_audience, tr("a real audience"));
    add_if(options.clock == Clock::pausable, tr("a pause key"));
    add_if(options.clock == Clock::none, tr("no clock"));
    add_if(ladder != classic_ladder(),
           tr("a ladder up to {0}", money_text(ladder.rungs.back().money, ladder.currency)));
    add_if(options.display > 0, tr("full screen on display {0}", options.display));
    return list.empty() ? tr("Classic rules") : tr("Room options: {0}", list);
}

} // namespace millionaire
