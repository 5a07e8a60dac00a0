#pragma once

#include "store/scoreboard.hpp"
#include "ui/control_faces.hpp"
#include "ui/faces.hpp"
#include "ui/widgets.hpp"

namespace millionaire {

/// One line of the scoreboard, or its column headings. Nothing is drawn for one with no cells.
struct RowFace {
    enum class Kind { headings, score, latest };

    std::vector<wxString> cells;
    Kind kind = Kind::score;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const;
    bool operator==(const RowFace&) const = default;
};

/// The scoreboard, a page at a time.
class ScoreboardScene : public Scene {
public:
    struct Handlers {
        std::function<void()> play;
        std::function<void()> back;
    };

    /// It opens on `board`, at the row with the id `latest`, if there is one, and lights it.
    ScoreboardScene(wxWindow* parent, Scoreboard& scoreboard, const Board& board, std::int64_t latest,
                    Handlers handlers);

    bool take_key(int key) override;

private:
    static constexpr std::size_t page_size = 10;

    void next_board();
    void rank(Ranking ranking);
    void turn_page(int step);
    void show_page();

    Scoreboard& scoreboard_;
    /// The first is the one that it opened on.
    std::vector<Board> boards_;
    std::size_t board_ = 0;
    std::int64_t latest_;
    Handlers handlers_;
    Ranking ranking_ = Ranking::by_points;
    std::size_t page_ = 0;
    std::size_t pages_ = 1;

    Sign<TextFace>* board_name_;
    Control<ButtonFace>* by_points_;
    Control<ButtonFace>* by_money_;
    std::array<Sign<RowFace>*, page_size> rows_{};
    Sign<TextFace>* no_scores_;
    Control<ButtonFace>* earlier_;
    Sign<TextFace>* page_number_;
    Control<ButtonFace>* later_;
};

} // namespace millionaire
