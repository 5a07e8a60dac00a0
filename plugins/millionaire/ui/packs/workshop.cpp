#include "ui/packs/workshop.hpp"

#include "ui/art.hpp"
#include "ui/editor/editor.hpp"
#include "ui/editor/pack_dialog.hpp"
#include "ui/import/actions.hpp"
#include "ui/packs/pack_words.hpp"
#include "ui/room/options_dialog.hpp"

#include "kit/ui/dialogs.hpp"
#include "kit/ui/game.hpp"

namespace millionaire {

PackId Workshop::write_new() {
    Pack pack{0, {}, kit::language()};
    if (ask_for_name(parent_, pack, shelf_.packs()) && shelf_.save(pack))
        edit(pack);
    return pack.id;
}

void Workshop::edit(const Pack& pack) {
    Editor(parent_, kit::data_folder(), pack).ShowModal();
}

void Workshop::rename(Pack pack) {
    const std::string old_name = pack.name;
    if (ask_for_name(parent_, pack, shelf_.packs()) && shelf_.save(pack))
        scoreboard_.rename_pack(old_name, pack.name);
}

void Workshop::set_options(const Pack& pack) {
    if (const std::optional<RoomOptions> options = ask_for_options(parent_, shelf_.options(pack.id)))
        shelf_.set_options(pack.id, *options);
}

void Workshop::export_file(const Pack& pack) {
    export_pack(parent_, pack);
}

void Workshop::remove(const Pack& pack) {
    kit::Question question(parent_, look(), tr("Delete the pack?"),
                           tr("“{0}” ({1}) will be gone for good. Its scores stay on the scoreboard.", pack.name,
                              contents_text(shelf_, pack.id)),
                           {tr("Keep it"), tr("Delete")});
    if (question.ask() == 1U)
        shelf_.remove(pack.id);
}

} // namespace millionaire
