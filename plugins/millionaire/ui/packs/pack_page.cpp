#include "ui/packs/pack_page.hpp"

#include "ui/faces.hpp"
#include "ui/packs/pack_words.hpp"

namespace millionaire {

PackPage::PackPage(wxWindow* parent, Shelf& shelf, const Pack& pack, const Handlers& handlers) : Menu(parent) {
    const bool own = pack.id != built_in_id;
    const bool playable = !own || shelf.contents(pack.id) != PackContents{};
    new Sign<BannerFace>(this, {150, 50, 900, 236},
                         {playable ? tr("Ready to play") : tr("Add a question, and it is ready to play"),
                          colours::sky,
                          pack_name(pack),
                          contents_text(shelf, pack.id),
                          options_text(shelf.options(pack.id)),
                          {}},
                         kit::Canvas::Keys::takes);

    wxWindow* play = add_button({390, 316, 420, 72}, {tr("Play"), playable, true}, handlers.play);
    const auto place = [own](int column, int row) {
        return Box(own ? 210 + 400 * column : 410, 420 + 66 * row, 380, 56);
    };
    add_button(place(0, 0), {tr("Room options (R)")}, handlers.set_options, 'R');
    add_button(place(0, 1), {tr("Scoreboard (S)")}, handlers.scoreboard, 'S');
    wxWindow* first = play;
    if (own) {
        wxWindow* edit = add_button(place(0, 2), {tr("Edit the questions (E)")}, handlers.edit, 'E');
        add_button(place(1, 0), {tr("Name and language (N)")}, handlers.rename, 'N');
        add_button(place(1, 1), {tr("Export to CSV (X)"), playable}, handlers.export_file, 'X');
        add_button(place(1, 2), {tr("Delete the pack (Del)")}, handlers.remove, WXK_DELETE);
        first = playable ? play : edit;
    }
    add_button({470, 658, 260, 48}, {tr("All packs (Esc)")}, handlers.back, WXK_ESCAPE);
    first->SetFocus();
}

} // namespace millionaire
