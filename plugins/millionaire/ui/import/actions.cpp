#include "ui/import/actions.hpp"

#include "import/export.hpp"
#include "ui/art.hpp"
#include "ui/import/preview.hpp"
#include "ui/import/waiting.hpp"
#include "ui/import/words.hpp"

#include "kit/store/safe_file.hpp"
#include "kit/ui/dialogs.hpp"
#include "kit/ui/game.hpp"

#include <wx/clipbrd.h>
#include <wx/filedlg.h>

namespace millionaire {
namespace importer {
namespace {

void say(wxWindow* parent, const wxString& heading, const wxString& text) {
    kit::Question(parent, look(), heading, text, {kit::tr("OK")}).ask();
}

void say_not_imported(wxWindow* parent, const wxString& why) {
    say(parent, kit::tr("Nothing was imported"), why);
}

/// None if it is cancelled, or fails and has said why.
std::optional<Draft> read_source(wxWindow* parent, const Source& source, const Wishes& wishes) try {
    std::optional<Draft> draft;
    wait_for(parent, [&](Progress& progress) { draft = make_draft(source, wishes, progress); });
    return draft;
} catch (const WrongCodePage& refusal) {
    const bool tried_polish = wishes.language == "pl";
    const wxString other = tried_polish ? kit::tr("Read it as English") : kit::tr("Read it as Polish");
    kit::Question question(parent, look(), kit::tr("Nothing was imported"), translated(refusal.reason),
                           {other, kit::tr("Cancel (Esc)")});
    return question.ask() == 0U ? read_source(parent, source, {tried_polish ? "en" : "pl", true}) : std::nullopt;
} catch (const Refusal& refusal) {
    say_not_imported(parent, translated(refusal.reason));
    return std::nullopt;
}

PackId import_source(wxWindow* parent, const Source& source, const Pack* into) {
    kit::Store store = question_store(kit::data_folder());
    const std::vector<Pack> packs = store.read(users_packs);
    std::string name = into != nullptr ? into->name : source.name;
    std::optional<Draft> draft = read_source(parent, source, wishes_for(name, packs, kit::language()));
    if (!draft)
        return 0;
    {
        const auto reread = [&](wxWindow* dialog, const Wishes& wishes) { return read_source(dialog, source, wishes); };
        Preview preview(parent, *draft, name, packs, reread);
        if (preview.ShowModal() != wxID_OK)
            return 0;
        name = preview.pack_name();
    }

    std::optional<Saved> saved;
    const bool finished =
        wait_for(parent, [&](Progress& progress) { saved = save_draft(*draft, name, store, progress); });
    if (finished && !saved)
        say_not_imported(parent, kit::explain(store.take_troubles()));
    kit::tell(parent, look(), store.take_troubles());
    if (saved && saved->added == 0)
        say(parent, kit::tr("Nothing new"), kit::tr("The pack \"{0}\" already has all of these questions.", name));
    return saved ? saved->pack : 0;
}

/// Asks where to save a CSV file, and does. `make` gives none if it fails, having said why.
bool save_csv(wxWindow* parent, const wxString& title, wxString name,
              const std::function<std::optional<std::string>()>& make) {
    for (const char forbidden : std::string_view("\\/:*?\"<>|"))
        name.Replace(forbidden, '-');
    wxFileDialog dialog(parent, title, {}, name + ".csv", "CSV (*.csv)|*.csv", wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    const std::optional<std::string> bytes = dialog.ShowModal() == wxID_OK ? make() : std::nullopt;
    if (!bytes)
        return false;
    std::filesystem::path file = kit::to_path(kit::to_utf8(dialog.GetPath()));
    // GTK adds no ending, and has asked about replacing only the name as it was typed.
    std::error_code ignored;
    if (!file.has_extension() && !std::filesystem::exists(std::filesystem::path(file) += ".csv", ignored))
        file += ".csv";
    try {
        kit::replace_file(file, *bytes);
        return true;
    } catch (const std::system_error& error) {
        say(parent, kit::tr("The file was not saved"),
            kit::tr("{0} could not be written ({1}). If another program has it open, close that.", kit::to_utf8(file),
                    error.what()));
        return false;
    }
}

} // namespace
} // namespace importer

PackId import_file(wxWindow* parent, const std::filesystem::path& file, const Pack* into) try {
    return importer::import_source(parent, importer::load_source(file), into);
} catch (const importer::Refusal& refusal) {
    importer::say_not_imported(parent, importer::translated(refusal.reason));
    return 0;
}

PackId choose_and_import(wxWindow* parent, const Pack* into) {
    // With those that are refused, so that their owners are told what to save them as.
    const wxString endings = "*.csv;*.tsv;*.xlsx;*.ods;*.json;*.txt;*.gift;*.aiken;*.xls;*.docx";
    const wxString kinds = kit::tr("Questions") + '|' + endings + ';' + endings.Upper() + '|' + kit::tr("All files") +
                           '|' + wxFileSelectorDefaultWildcardStr;
    const wxString file = wxFileSelector(kit::tr("Choose a file of questions"), {}, {}, {}, kinds,
                                         wxFD_OPEN | wxFD_FILE_MUST_EXIST, parent);
    return file.empty() ? 0 : import_file(parent, kit::to_path(kit::to_utf8(file)), into);
}

PackId import_clipboard(wxWindow* parent, const Pack* into) {
    wxFileDataObject files;
    wxTextDataObject text;
    if (const wxClipboardLocker opened; !!opened) {
        if (wxTheClipboard->IsSupported(wxDF_FILENAME))
            wxTheClipboard->GetData(files);
        wxTheClipboard->GetData(text);
    }
    if (!files.GetFilenames().empty())
        return import_file(parent, kit::to_path(kit::to_utf8(files.GetFilenames().front())), into);
    if (text.GetText().Strip(wxString::both).empty()) {
        importer::say_not_imported(parent, kit::tr("There is no text to paste. Copy the cells or lines that hold your "
                                                   "questions, and paste again."));
        return 0;
    }
    return importer::import_source(parent, {kit::to_utf8(text.GetText()), kit::to_utf8(kit::tr("Pasted questions"))},
                                   into);
}

void save_template(wxWindow* parent) {
    const auto make = [] { return importer::CsvExport(kit::language(), kit::language()).bytes(); };
    if (importer::save_csv(parent, kit::tr("Save a blank template"), kit::tr("My questions"), make)) {
        importer::say(
            parent, kit::tr("The template is saved"),
            kit::tr("Open it in a spreadsheet program. In each row, write a question, two to four answers and "
                    "the letter of the right one; the rest may stay empty. Then drop the file on this game's "
                    "window."));
    }
}

void export_pack(wxWindow* parent, const Pack& pack) {
    importer::save_csv(parent, kit::tr("Export the pack"), kit::to_wx(pack.name), [&] {
        kit::Store store = question_store(kit::data_folder());
        std::optional<std::string> bytes = importer::export_csv(store, pack, kit::language());
        kit::tell(parent, look(), store.take_troubles());
        return bytes;
    });
}

} // namespace millionaire
