#include "ui/packs/pack_list.hpp"

#include "ui/packs/pack_words.hpp"

namespace millionaire {

void PackFace::paint(Painter& painter, const Box& box, double lit) const {
    const Finish finish = Finish::lit(lit);
    paint_lozenge(painter, kit::inset(box, 2), finish);
    painter.text(name, {48, 6, box.m_width - 96, 32},
                 {.size = 23, .colour = finish.ink, .bold = true, .align = kit::Align::left});
    painter.text(contents, {48, 37, box.m_width - 96, 24},
                 {.size = 17, .colour = finish.letter, .align = kit::Align::left});
}

PackList::PackList(wxWindow* parent, Shelf& shelf, std::optional<PackId> chosen, const Handlers& handlers)
    : Menu(parent), shelf_(shelf), packs_(shelf.packs()) {
    packs_.push_back({built_in_id, {}, {}});
    new Sign<TextFace>(this, {60, 20, 900, 64}, {tr("Your own questions"), 40, colours::gold, true, kit::Align::left});
    double top = 30;
    for (std::size_t row = 0; row < page_size; ++row) {
        rows_[row] = new Control<PackFace>(this, {40, top += 74, 700, 68},
                                           [this, row, open = handlers.open] { open(packs_[first_ + row].id); });
    }
    top = 40;
    const auto next_place = [&top] { return Box(780, top += 64, 380, 56); };
    wxWindow* import = add_button(next_place(), {tr("Import a file (I)")}, handlers.import, 'I');
    add_button(next_place(), {tr("Paste cells (Ctrl+V)")}, handlers.paste);
    add_button(next_place(), {tr("Write a new pack (N)")}, handlers.write, 'N');
    add_button(next_place(), {tr("Save a blank template (T)")}, handlers.save_template, 'T');
    new Sign<NoteFace>(this, {780, 376, 380, 240},
                       {tr("Or drop a file on this window."),
                        tr("Spreadsheets (XLSX, ODS, CSV), Kahoot, Quizizz and Blooket templates, Moodle’s Aiken and "
                           "GIFT, Open Trivia and plain text all work.")});
    if (pages() > 1) {
        const auto earlier = [this] { show_page_of(first_ - std::min(first_, page_size)); };
        const auto later = [this] { show_page_of(std::min(first_ + page_size, packs_.size() - 1)); };
        add_button({40, 660, 130, 44}, {tr("‹ PgUp")}, earlier, WXK_PAGEUP);
        page_number_ = new Sign<TextFace>(this, {174, 660, 172, 44});
        add_button({350, 660, 130, 44}, {tr("PgDn ›")}, later, WXK_PAGEDOWN);
    }
    add_button({910, 658, 250, 48}, {tr("Menu (Esc)")}, handlers.back, WXK_ESCAPE);

    const auto place = static_cast<std::size_t>(std::ranges::find(packs_, chosen, &Pack::id) - packs_.begin());
    show_page_of(place < packs_.size() ? place : 0);
    if (packs_.size() == 1 && !chosen)
        import->SetFocus();
}

void PackList::show_page_of(std::size_t pack) {
    first_ = pack - pack % page_size;
    for (std::size_t row = 0; row < page_size; ++row) {
        const bool filled = first_ + row < packs_.size();
        rows_[row]->Show(filled);
        if (filled)
            rows_[row]->show({pack_name(packs_[first_ + row]), contents_text(shelf_, packs_[first_ + row].id)});
    }
    if (page_number_ != nullptr)
        page_number_->show({tr("Page {0} of {1}", first_ / page_size + 1, pages()), 17, colours::mist});
    rows_[pack - first_]->SetFocus();
}

} // namespace millionaire
