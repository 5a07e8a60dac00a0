#include "ui/board_view.hpp"

#include "rules/pace.hpp"
#include "ui/theme.hpp"

namespace pacman {
namespace {

/// 0, 1, 2, 3, 2, 1, 0...
int to_and_fro(int count) {
    return 3 - std::abs(count % 6 - 3);
}

/// Slow enough, at two and a half flashes a second, for players who are sensitive to them.
bool blinks_on(int ticks) {
    return ticks / 12 % 2 == 0;
}

bool is_shown_while_running_out(int ticks_left) {
    return ticks_left > seconds(2) || (ticks_left > 0 && blinks_on(ticks_left));
}

} // namespace

BoardView::BoardView(const wxRect& area, Vec board)
    : tile_(std::max(2, std::min(area.width / board.x, area.height / board.y))),
      bounds_(wxRect(wxSize(board.x, board.y) * tile_).CentreIn(area)), sprites_(tile_ * 8 / 5) {}

wxPoint BoardView::point_of(Vec place) const {
    const auto pixels = [this](int length) { return (length + steps_a_tile / 2) * tile_ / steps_a_tile; };
    return bounds_.GetPosition() + wxPoint(pixels(place.x), pixels(place.y));
}

void BoardView::draw(kit::Scene& scene, const State& state) {
    draw_walls(scene, state);
    draw_food(scene, state);
    for (const Pickup& pickup : state.pickups) {
        const kit::Pixmap& token = sprites_.frame(sheets::upgrades, static_cast<int>(pickup.upgrade));
        scene.push_back(is_shown_while_running_out(pickup.ticks_left)
                            ? kit::Stamp::centred(token, point_of(centre_of(pickup.tile)))
                            : kit::Stamp{});
    }
    if (state.phase != Phase::over)
        draw_player(scene, state);
    if (state.phase != Phase::cleared && (state.phase != Phase::dying || state.scene_ticks < dying_ticks / 4)) {
        for (const Hunter hunter : hunters)
            draw_ghost(scene, state, hunter);
    }

    // Curtains, behind which the tunnel's ends lie.
    const kit::Pixel water = kit::pixel_of(look().background);
    for (const int x : {bounds_.x - 2 * tile_, bounds_.x + bounds_.width})
        scene.push_back({{x, bounds_.y, 2 * tile_, bounds_.height}, nullptr, water});
    for (const Flourish& flourish : state.flourishes)
        draw_flourish(scene, state, flourish);
}

void BoardView::draw_walls(kit::Scene& scene, const State& state) {
    const bool lit = state.phase == Phase::cleared && blinks_on(state.scene_ticks);
    if (const std::tuple wanted(state.seed, state.level, lit); std::exchange(wall_stamps_for_, wanted) != wanted) {
        const wxColour colour = kit::blend(wall_colour(state.level), *wxWHITE, lit ? 0.75 : 0);
        const auto [pieces, is_new] = walls_.try_emplace(colour.GetRGB());
        if (is_new)
            pieces->second = make_wall_pieces(tile_, colour);

        const Maze& maze = state.maze;
        const auto wall = [&](int x, int y) -> unsigned {
            return x >= 0 && x < maze.size.x && y >= 0 && y < maze.size.y && maze.at({x, y}) == Tile::wall;
        };
        wall_stamps_.clear();
        for (int y = -1; y < maze.size.y; ++y) {
            for (int x = -1; x < maze.size.x; ++x) {
                const unsigned piece = wall(x, y) + 2 * wall(x + 1, y) + 4 * wall(x, y + 1) + 8 * wall(x + 1, y + 1);
                wall_stamps_.push_back(kit::Stamp::at(pieces->second[piece], point_of(centre_of({x, y}))));
            }
        }
        const wxSize door(tile_ * 3 / 2, std::max(2, tile_ / 8));
        wall_stamps_.push_back({{point_of(centre_of(maze.door)) - door / 2, door}, nullptr, kit::pixel_of("#FFB3E6")});
    }
    scene.insert(scene.end(), wall_stamps_.begin(), wall_stamps_.end());
}

void BoardView::draw_food(kit::Scene& scene, const State& state) {
    const kit::Pixmap& dot = sprites_.frame(sheets::dot);
    const kit::Pixmap& energizer = sprites_.frame(sheets::energizer, to_and_fro(state.sway / 8));
    const Maze& maze = state.maze;
    for (int index = 0; index < std::ssize(maze.tiles); ++index) {
        const Tile tile{maze.tiles[slot(index)]};
        if (tile == Tile::path) {
            scene.emplace_back(); // Keeps the others' places in the list when a dot is eaten.
        } else if (tile == Tile::dot || tile == Tile::energizer) {
            const Vec place = centre_of({index % maze.size.x, index / maze.size.x});
            scene.push_back(kit::Stamp::centred(tile == Tile::dot ? dot : energizer, point_of(place)));
        }
    }
}

void BoardView::draw_player(kit::Scene& scene, const State& state) {
    const Player& player = state.player;
    if (state.phase == Phase::dying) {
        const int frame =
            std::max(0, state.scene_ticks - dying_ticks / 6) * sheets::dying.frames / (dying_ticks * 5 / 6);
        return draw_sprite(scene, sprites_.frame(sheets::dying, frame, player.heading), player.place);
    }
    const int mouth = player.moving ? to_and_fro(player.stride / 2) : 2;
    draw_sprite(scene, sprites_.frame(sheets::hero, mouth, player.heading), player.place);
    if (is_shown_while_running_out(state.upgrade_ticks[slot(Upgrade::shield)]))
        draw_sprite(scene, sprites_.frame(sheets::bubble), player.place);
}

void BoardView::draw_ghost(kit::Scene& scene, const State& state, Hunter hunter) {
    const Ghost& ghost = state.ghosts[slot(hunter)];
    const int frame = state.has(Upgrade::freeze) ? 0 : state.sway / 6;
    if (ghost.frightened) {
        const bool warns = fright_is_ending(state) && blinks_on(state.fright_ticks);
        draw_sprite(scene, sprites_.frame(warns ? sheets::warning : sheets::frightened, frame), ghost.place);
    } else {
        if (ghost.has_body())
            draw_sprite(scene, sprites_.frame(sheets::ghosts[slot(hunter)], frame), ghost.place);
        draw_sprite(scene, sprites_.frame(sheets::eyes, static_cast<int>(ghost.heading)), ghost.place);
    }
    if (ghost.has_body() && state.has(Upgrade::freeze))
        draw_sprite(scene, sprites_.frame(sheets::ice), ghost.place);
}

void BoardView::draw_flourish(kit::Scene& scene, const State& state, const Flourish& flourish) {
    const wxPoint from = point_of(flourish.place);
    const wxPoint risen = from - wxPoint(0, tile_ / 2 + tile_ * flourish.age / flourish.lifetime());
    if (flourish.kind == Flourish::Kind::pulled_dot) {
        const Vec way = offset_between(state.maze, flourish.place, state.player.place);
        const Vec gone{way.x * flourish.age / flourish.lifetime(), way.y * flourish.age / flourish.lifetime()};
        scene.push_back(kit::Stamp::centred(sprites_.frame(sheets::dot), point_of(flourish.place + gone)));
    } else if (flourish.kind == Flourish::Kind::upgrade) {
        scene.push_back(kit::Stamp::centred(sprites_.frame(sheets::upgrades, flourish.value), risen));
    } else {
        const wxSize size(tile_ * 5 / 2, tile_ * 11 / 10);
        const wxRect place(risen - size / 2, size);
        scene.push_back(lettering_.panel(place, look().accent, tile_ / 2));
        scene.push_back(lettering_.text(std::to_wstring(flourish.value), place,
                                        {.size = tile_ * 0.72, .colour = look().on_accent, .bold = true}));
    }
}

/// What leaves by one end of the tunnel is already showing at the other.
void BoardView::draw_sprite(kit::Scene& scene, const kit::Pixmap& sprite, Vec place) const {
    const wxPoint centre = point_of(place);
    scene.push_back(kit::Stamp::centred(sprite, centre));
    if (centre.x > bounds_.GetRight() - tile_)
        scene.push_back(kit::Stamp::centred(sprite, centre - wxPoint(bounds_.width, 0)));
}

} // namespace pacman
