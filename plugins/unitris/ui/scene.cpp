#include "ui/scene.hpp"

#include "rules/arcade.hpp"
#include "ui/words.hpp"

#include "kit/ui/translation.hpp"

namespace unitris {
namespace {

using kit::tr;

kit::Box span_of(Cell first, int length, const kit::Box& well) {
    kit::Box box = box_of(first, well);
    box.m_width *= length;
    return box;
}

// The gauges keep clear of the entrance.
kit::Box main_box(const kit::Box& well) {
    return span_of({0, 0}, entrance.column, well);
}
kit::Box aside_box(const kit::Box& well) {
    return span_of({entrance.column + 1, 0}, columns - entrance.column - 1, well);
}
kit::Box banner_box(const kit::Box& well) {
    return span_of({0, 1}, entrance.column, well);
}

Gauge banner_of(const Arcade& arcade) {
    constexpr Millis shown_for{1100};
    const Clear& clear = arcade.last_clear();
    if (clear.chain > 0 && arcade.now() < clear.since + shown_for) {
        const wxString kind = clear.matches.in_runs.any() ? tr("Colour run") : tr("Full row");
        return {"+" + number_text(clear.points),
                clear.chain > 1 ? tr("Chain of {0}: points ×{1}", clear.chain, Arcade::chain_bonus(clear.chain))
                                : kind};
    }
    const int level = arcade.result().level;
    if (level > 1 && arcade.now() < (level - 1) * Arcade::level_length + shown_for)
        return {tr("Level {0}", level), tr("Faster!")};
    return {};
}

void add_arcade(Scene& scene, const Arcade& arcade) {
    scene.main = {number_text(arcade.result().score), tr("Level {0}", arcade.result().level)};
    scene.aside = {{}, tr("Next")};
    scene.banner = banner_of(arcade);
    scene.next = arcade.next();
    const std::optional<Falling>& falling = arcade.falling();
    if (const std::optional<Cell> shadow = arcade.shadow(); shadow && falling && *shadow != falling->cell)
        scene.tiles[shadow->index()] = {falling->block, Tile::Form::shadow};
    if (!arcade.clearing())
        return;
    const Clear& clear = arcade.last_clear();
    const double progress = std::chrono::duration<double>(arcade.now() - clear.since) / Arcade::clear_length;
    for (const Cell cell : all_cells) {
        if (clear.matches.has(cell))
            scene.tiles[cell.index()] = {arcade.well().at(cell), Tile::Form::burst, progress};
    }
}

void paint_gauge(kit::Painter& painter, const kit::Box& box, const Gauge& gauge, const kit::TextStyle& style,
                 const kit::Look& look) {
    const double unit = box.m_height / 64;
    const auto band = [&](double top, double height) {
        return kit::Box(box.m_x + 10 * unit, box.m_y + top * unit, box.m_width - 20 * unit, height * unit);
    };
    if (!gauge.figure.empty())
        painter.text(gauge.figure, band(4, 38),
                     {.size = style.size * unit, .colour = style.colour, .bold = true, .align = style.align});
    if (!gauge.caption.empty())
        painter.text(gauge.caption, band(42, 19), {.size = 13 * unit, .colour = look.muted, .align = style.align});
}

void paint_gauges(kit::Painter& painter, const kit::Box& well, const Scene& scene, const Theme& theme,
                  const std::function<bool(const kit::Box&)>& exposed) {
    const kit::Look& look = theme.look;
    if (exposed(main_box(well)))
        paint_gauge(painter, main_box(well), scene.main, {28, look.text, true, kit::Align::left}, look);
    if (exposed(banner_box(well)))
        paint_gauge(painter, banner_box(well), scene.banner, {26, look.accent, true, kit::Align::left}, look);
    const kit::Box aside = aside_box(well);
    if (!exposed(aside))
        return;
    paint_gauge(painter, aside, scene.aside, {20, look.muted, true, kit::Align::right}, look);
    if (scene.next != Block::none) {
        const double unit = aside.m_height / 64;
        paint_block(painter, {aside.GetRight() - 53 * unit, 6 * unit, 44 * unit, 36 * unit}, scene.next, theme);
    }
}

void paint_tile(kit::Painter& painter, const kit::Box& box, const Tile& tile, const Theme& theme) {
    if (tile.form == Tile::Form::shadow)
        paint_shadow(painter, box, tile.block, theme);
    else if (tile.form == Tile::Form::burst)
        paint_burst(painter, box, tile.block, theme, tile.progress);
    else
        paint_block(painter, box, tile.block, theme);
}

} // namespace

Scene scene_of(const Round& round, const std::optional<Result>& best) {
    Scene scene;
    for (const Cell cell : all_cells)
        scene.tiles[cell.index()].block = round.well().at(cell);
    if (const std::optional<Falling>& falling = round.falling())
        scene.tiles[falling->cell.index()].block = falling->block;

    const auto clock = [](Millis time) { return kit::clock_text(std::chrono::floor<std::chrono::seconds>(time)); };
    if (const auto* arcade = dynamic_cast<const Arcade*>(&round)) {
        add_arcade(scene, *arcade);
    } else {
        scene.main = {clock(round.now()), tr("P: pause   Esc: end")};
        if (best)
            scene.aside = {clock(best->lasted), round.now() > best->lasted ? tr("Beaten!") : tr("To beat")};
    }
    return scene;
}

std::vector<kit::Box> changes(const Scene& before, const Scene& after, const kit::Box& well) {
    std::vector<kit::Box> boxes;
    for (const Cell cell : all_cells) {
        if (before.tiles[cell.index()] != after.tiles[cell.index()])
            boxes.push_back(box_of(cell, well));
    }
    if (before.main != after.main)
        boxes.push_back(main_box(well));
    if (before.aside != after.aside || before.next != after.next)
        boxes.push_back(aside_box(well));
    if (before.banner != after.banner)
        boxes.push_back(banner_box(well));
    return boxes;
}

kit::Box box_of(Cell cell, const kit::Box& well) {
    const double width = well.m_width / columns;
    const double height = well.m_height / rows;
    return {cell.column * width, cell.row * height, width, height};
}

void paint_scene(kit::Painter& painter, const kit::Box& well, const Scene& scene, const Theme& theme,
                 const std::function<bool(const kit::Box&)>& exposed) {
    const wxColour grid = kit::blend(theme.look.background, theme.look.text, 0.06);
    for (const Cell cell : all_cells) {
        const kit::Box box = box_of(cell, well);
        if (cell.row > 0 && exposed(box)) {
            painter.fill({box.m_x, box.m_y, box.m_width, 1}, grid);
            if (cell.column > 0)
                painter.fill({box.m_x, box.m_y, 1, box.m_height}, grid);
        }
    }
    paint_gauges(painter, well, scene, theme, exposed);
    for (const Cell cell : all_cells) {
        const Tile& tile = scene.tiles[cell.index()];
        if (tile.block != Block::none && exposed(box_of(cell, well)))
            paint_tile(painter, box_of(cell, well), tile, theme);
    }
}

} // namespace unitris
