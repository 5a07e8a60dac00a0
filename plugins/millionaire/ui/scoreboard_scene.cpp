#include "ui/scoreboard_scene.hpp"

#include "ui/words.hpp"

namespace millionaire {
namespace {

RowFace row_of(const Score& score, std::size_t place, bool latest) {
    return {{number_text(static_cast<std::int64_t>(place)), kit::to_wx(score.name), number_text(score.result.points),
             money_text(score.result.money, score.result.currency), ending_text(score.result),
             kit::date_text(score.played)},
            latest ? RowFace::Kind::latest : RowFace::Kind::score};
}

wxString name_of(const Board& board) {
    if (board == Board{})
        return tr("The classic game");
    const wxString pack = board.pack.empty() ? tr("Built-in questions") : kit::to_wx(board.pack);
    return board.room ? tr("{0}, with room options", pack) : pack;
}

} // namespace

void RowFace::paint(Painter& painter, const Box& box) const {
    struct Column {
        double left;
        double width;
        kit::Align align;
        bool figure;
    };
    using enum kit::Align;
    constexpr std::array<Column, 6> columns{{{22, 56, right, true},
                                             {100, 290, left, false},
                                             {396, 100, right, false},
                                             {506, 160, right, true},
                                             {700, 196, left, false},
                                             {900, 186, right, false}}};
    if (cells.empty())
        return;
    const bool headings = kind == Kind::headings;
    Finish finish = kind == Kind::latest ? Finish::bright(colours::gold) : Finish::plain();
    if (kind == Kind::score)
        finish.edge = Finish::dim().edge;
    if (headings)
        finish.ink = finish.letter = colours::mist;
    else
        paint_lozenge(painter, kit::inset(box, 2), finish);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Column& column = columns[index];
        painter.text(cells[index], {column.left, 4, column.width, box.m_height - 8},
                     {.size = headings ? 16.0 : 19.0,
                      .colour = column.figure ? finish.letter : finish.ink,
                      .bold = column.figure && !headings,
                      .align = column.align});
    }
}

wxString RowFace::spoken() const {
    wxString said;
    for (const wxString& cell : cells)
        said += (said.empty() ? "" : "; ") + cell;
    return said;
}

ScoreboardScene::ScoreboardScene(wxWindow* parent, Scoreboard& scoreboard, const Board& board, std::int64_t latest,
                                 Handlers handlers)
    : Scene(parent), scoreboard_(scoreboard), boards_(scoreboard.boards()), latest_(latest),
      handlers_(std::move(handlers)) {
    std::erase(boards_, board);
    boards_.insert(boards_.begin(), board);
    new Sign<TextFace>(this, {60, 20, 400, 52}, {tr("Scoreboard"), 40, colours::gold, true, kit::Align::left});
    board_name_ = new Sign<TextFace>(this, {60, 72, 430, 32});
    if (boards_.size() > 1)
        new Control<ButtonFace>(this, {496, 40, 216, 46}, [this] { next_board(); }, {tr("Next board (B)")});
    by_points_ = new Control<ButtonFace>(this, {720, 40, 216, 46}, [this] { rank(Ranking::by_points); });
    by_money_ = new Control<ButtonFace>(this, {944, 40, 216, 46}, [this] { rank(Ranking::by_money); });
    new Sign<RowFace>(
        this, {40, 108, 1120, 34},
        {{tr("Place"), tr("Name"), tr("Points"), tr("Money"), tr("Ending"), tr("Date")}, RowFace::Kind::headings});
    double top = 94;
    for (Sign<RowFace>*& row : rows_)
        row = new Sign<RowFace>(this, {40, top += 49, 1120, 47}, {}, kit::Canvas::Keys::takes);
    no_scores_ = new Sign<TextFace>(this, {200, 320, 800, 80}, {tr("No games yet. The first place is waiting."), 26});
    earlier_ = new Control<ButtonFace>(this, {40, 660, 130, 44}, [this] { turn_page(-1); });
    page_number_ = new Sign<TextFace>(this, {174, 660, 172, 44});
    later_ = new Control<ButtonFace>(this, {350, 660, 130, 44}, [this] { turn_page(1); });
    auto* back = new Control<ButtonFace>(this, {650, 658, 250, 48}, handlers_.back, {tr("Back (Esc)")});
    auto* play = new Control<ButtonFace>(this, {910, 658, 250, 48}, handlers_.play, {tr("New game")});
    (latest == 0 ? back : play)->SetFocus();
    rank(ranking_);
}

bool ScoreboardScene::take_key(int key) {
    if (key == WXK_ESCAPE)
        handlers_.back();
    else if (key == 'P' || key == 'M')
        rank(key == 'P' ? Ranking::by_points : Ranking::by_money);
    else if (key == 'B')
        next_board();
    else if (key == WXK_PAGEUP || key == WXK_PAGEDOWN)
        turn_page(key == WXK_PAGEUP ? -1 : 1);
    else
        return false;
    return true;
}

void ScoreboardScene::next_board() {
    board_ = (board_ + 1) % boards_.size();
    rank(ranking_);
}

void ScoreboardScene::rank(Ranking ranking) {
    ranking_ = ranking;
    pages_ = std::max<std::size_t>(1, (scoreboard_.size(boards_[board_]) + page_size - 1) / page_size);
    page_ = latest_ == 0 || board_ > 0 ? 0 : scoreboard_.rows_above(ranking, latest_) / page_size;
    board_name_->show({name_of(boards_[board_]), 21, colours::white, false, kit::Align::left});
    by_points_->show({tr("By points (P)"), true, ranking == Ranking::by_points});
    by_money_->show({tr("By money (M)"), true, ranking == Ranking::by_money});
    show_page();
}

void ScoreboardScene::turn_page(int step) {
    if (step < 0 && page_ > 0)
        --page_;
    else if (step > 0 && page_ + 1 < pages_)
        ++page_;
    show_page();
}

void ScoreboardScene::show_page() {
    const std::size_t first = page_ * page_size;
    const std::vector<Score> scores = scoreboard_.rows(ranking_, first, page_size, boards_[board_]);
    for (std::size_t index = 0; index < page_size; ++index) {
        if (rows_[index]->HasFocus() && index >= scores.size())
            earlier_->SetFocus();
        rows_[index]->Show(index < scores.size());
        if (index < scores.size())
            rows_[index]->show(row_of(scores[index], first + index + 1, scores[index].id == latest_));
    }
    no_scores_->Show(scores.empty());
    earlier_->show({tr("‹ PgUp"), page_ > 0});
    page_number_->show({tr("Page {0} of {1}", page_ + 1, pages_), 17, colours::mist});
    later_->show({tr("PgDn ›"), page_ + 1 < pages_});
}

} // namespace millionaire
