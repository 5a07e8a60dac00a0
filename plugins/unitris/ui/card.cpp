#include "ui/card.hpp"

#include "ui/words.hpp"

#include <algorithm>

namespace unitris {
namespace {

// A card is laid out on a page the size of the smallest well, and scaled to the real one.
constexpr double page_width = 384;
constexpr double page_height = 768;
constexpr double margin = 32;
constexpr double line_height = 37;

double page_scale(const kit::Box& well) {
    return std::min(well.m_width / page_width, well.m_height / page_height);
}

kit::Point page_corner(const kit::Box& well) {
    const double scale = page_scale(well);
    return {(well.m_width - page_width * scale) / 2, (well.m_height - page_height * scale) / 2};
}

kit::Box whole_band(double top, double height) {
    return {margin, top, page_width - 2 * margin, height};
}

kit::Box half_band(double top, double height, bool right) {
    constexpr double gap = 8;
    const double width = (page_width - 2 * margin - gap) / 2;
    return {right ? margin + width + gap : margin, top, width, height};
}

kit::Box tab_box(Mode mode) {
    return half_band(178, 46, mode == Mode::arcade);
}

kit::Box choice_box(std::size_t index, std::size_t count) {
    if (index == 0)
        return whole_band(590, 54);
    return count == 2 ? whole_band(654, 42) : half_band(654, 42, index == 2);
}

void paint_button(kit::Painter& painter, const kit::Box& box, const wxString& text, bool lit, const kit::Look& look) {
    painter.fill(box, lit ? look.accent : look.panel, 10);
    if (!lit)
        painter.outline(box, kit::blend(look.panel, look.text, 0.22), 1, 10);
    painter.text(text, kit::inset(box, 8),
                 {.size = lit ? 18.0 : 15.0, .colour = lit ? look.on_accent : look.text, .bold = lit});
}

/// A block for each letter, and the one in the middle still falling.
void paint_logo(kit::Painter& painter, const wxString& name, Mode mode, const Theme& theme) {
    const double side = (page_width - 2 * margin) / static_cast<double>(name.length());
    for (std::size_t index = 0; index < name.length(); ++index) {
        const bool falls = index == name.length() / 2;
        const Block classic = falls ? Block::special : Block::normal;
        const wxColour colour =
            theme.colour_of(mode == Mode::classic ? classic : arcade_blocks[(index + 2) % arcade_blocks.size()]);
        const kit::Box box(margin + side * static_cast<double>(index), falls ? 78 : 100, side, side * 1.12);
        paint_slab(painter, box, colour);
        painter.text(name.Mid(index, 1).Upper(), box, {.size = 28, .colour = ink_on(colour), .bold = true});
    }
}

void paint_keys(kit::Painter& painter, kit::Box room, const std::vector<Card::Key>& keys, const kit::Look& look) {
    for (const Card::Key& key : keys) {
        const double width = key.arrow || key.name.length() == 1 ? 30 : 58;
        const kit::Box cap(room.m_x, room.m_y + 4, width, 27);
        painter.fill({cap.m_x, cap.m_y, width, cap.m_height + 2}, kit::blend(look.panel, look.text, 0.3), 6);
        painter.fill(kit::inset(cap, 1), look.panel, 5);
        if (key.arrow)
            paint_polygon(painter, cap.GetCentre(), 6.5, look.text, 3, *key.arrow);
        else
            painter.text(key.name, kit::inset(cap, 3), {.size = 13, .colour = look.text});
        room.m_x += width + 5;
    }
}

void paint_line(kit::Painter& painter, kit::Box box, const Card::Line& line, const Theme& theme) {
    const kit::Look& look = theme.look;
    if (!line.figure.empty()) {
        painter.fill({box.m_x, box.GetBottom() - 1, box.m_width, 1}, kit::blend(look.background, look.text, 0.14));
        painter.text(line.figure, box, {.size = 18, .colour = look.text, .bold = true, .align = kit::Align::right});
    } else {
        paint_keys(painter, box, line.keys, look);
        if (line.block != Block::none)
            paint_block(painter, {box.m_x, box.m_y + 3, 31, 31}, line.block, theme);
        box.SetLeft(box.m_x + 106);
    }
    painter.text(line.text, box, {.size = 15, .colour = look.text, .align = kit::Align::left});
}

void paint_top(kit::Painter& painter, const Card& card, const Theme& theme) {
    const kit::Look& look = theme.look;
    if (card.chosen_mode) {
        paint_logo(painter, card.heading, *card.chosen_mode, theme);
        for (const Mode mode : {Mode::classic, Mode::arcade})
            paint_button(painter, tab_box(mode), mode_name(mode), mode == card.chosen_mode, look);
        paint_polygon(painter, {margin - 13, tab_box(Mode::classic).GetCentre().m_y}, 8, look.muted, 3, 0.75);
        paint_polygon(painter, {page_width - margin + 13, tab_box(Mode::arcade).GetCentre().m_y}, 8, look.muted, 3,
                      0.25);
        return;
    }
    const kit::Box sheet(14, 76, page_width - 28, 668);
    painter.fill(sheet, look.background, 18);
    painter.outline(sheet, kit::blend(look.background, look.text, 0.3), 1.5, 18);
    painter.text(card.heading, whole_band(104, 48), {.size = 28, .colour = look.text, .bold = true});
    painter.text(card.figure, whole_band(168, 76), {.size = 58, .colour = look.accent, .bold = true});
}

} // namespace

void paint_card(kit::Painter& painter, const kit::Box& well, const Card& card, const Theme& theme) {
    const kit::Look& look = theme.look;
    painter.context().Translate(page_corner(well).m_x, page_corner(well).m_y);
    painter.context().Scale(page_scale(well), page_scale(well));
    paint_top(painter, card, theme);
    painter.text(card.note, whole_band(236, 66), {.size = 15, .colour = look.muted, .wrap = true});
    double top = 312;
    for (const Card::Line& line : card.lines) {
        paint_line(painter, whole_band(top, line_height), line, theme);
        top += line_height;
    }
    painter.text(card.news, whole_band(544, 34), {.size = 18, .colour = look.accent, .bold = true});
    for (std::size_t index = 0; index < card.choices.size(); ++index)
        paint_button(painter, choice_box(index, card.choices.size()), card.choices[index].text, index == 0, look);
    painter.text(sound_and_pad_hint(), whole_band(702, 36), {.size = 13, .colour = look.muted});
}

Action action_at(const kit::Point& point, const kit::Box& well, const Card& card) {
    const kit::Point on_page = (point - page_corner(well)) / page_scale(well);
    for (std::size_t index = 0; index < card.choices.size(); ++index) {
        if (choice_box(index, card.choices.size()).Contains(on_page))
            return card.choices[index].action;
    }
    // The arrows beside the tabs count as part of them.
    const kit::Box tab = tab_box(Mode::classic);
    if (card.chosen_mode && kit::Box(0, tab.m_y, page_width, tab.m_height).Contains(on_page))
        return on_page.m_x < page_width / 2 ? Action::left : Action::right;
    return card.anywhere;
}

wxString text_of(const Card& card) {
    wxString text = card.heading + '\n' + (card.chosen_mode ? mode_name(*card.chosen_mode) : card.figure);
    text += '\n' + card.note;
    for (const Card::Line& line : card.lines) {
        text += '\n';
        for (const Card::Key& key : line.keys)
            text += key.name + ' ';
        text += line.text + ' ' + line.figure;
    }
    text += '\n' + card.news;
    for (const Card::Choice& choice : card.choices)
        text += '\n' + choice.text;
    return text + '\n' + sound_and_pad_hint();
}

} // namespace unitris
