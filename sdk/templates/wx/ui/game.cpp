// Turns keys and clicks into moves, and keeps the window up to date.
#include "store/scores.hpp"
#include "ui/art.hpp"

#include "kit/base/random.hpp"
#include "kit/ui/accessible.hpp"
#include "kit/ui/canvas.hpp"
#include "kit/ui/dialogs.hpp"
#include "kit/ui/game.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/translation.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/frame.h>

namespace game {

class Lamps : public kit::Game {
public:
    Lamps() {
        frame_->SetBackgroundColour(look().background);
        canvas_ = new kit::Canvas(
            frame_.get(),
            [this](kit::Painter& painter, const kit::Box& window) {
                painted_ = window;
                draw(painter, window, puzzle_, cursor_, captions());
            },
            kit::Canvas::Keys::takes);
        canvas_->Bind(wxEVT_KEY_DOWN, &Lamps::on_key, this);
        canvas_->Bind(wxEVT_LEFT_DOWN, &Lamps::on_click, this);
        canvas_->Bind(wxEVT_LEFT_DCLICK, &Lamps::on_click, this);
        frame_->Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent&) { kit::quit(); });

        kit::set_icon(*frame_, kit::svg("icon.svg"));
        kit::centre_on(kit::current_screen(), *frame_, {460, 570});
        frame_->Show();
        canvas_->SetFocus();
        refresh();
    }

private:
    void on_key(wxKeyEvent& event) {
        const int key = kit::key_of(event);
        const Cell moved{cursor_.x + (key == WXK_RIGHT) - (key == WXK_LEFT),
                         cursor_.y + (key == WXK_DOWN) - (key == WXK_UP)};
        if (moved.is_on_board())
            cursor_ = moved;
        if ((key == WXK_RETURN || key == WXK_SPACE) && !kit::is_repeat(event))
            press();
        else if (key == 'N')
            puzzle_ = Puzzle(seeds_.new_seed());
        else if (key == WXK_ESCAPE)
            kit::quit();
        event.Skip(event.HasModifiers()); // Alt+F4 is the desktop's.
        refresh();
    }

    void on_click(wxMouseEvent& event) {
        if (const Cell cell = cell_at(painted_, canvas_->point_of(event)); cell.is_on_board()) {
            cursor_ = cell;
            press();
            refresh();
        }
    }

    void press() {
        if (puzzle_.is_solved()) {
            puzzle_ = Puzzle(seeds_.new_seed());
            return;
        }
        puzzle_.press(cursor_);
        if (!puzzle_.is_solved())
            return;
        scores_.add(puzzle_.moves());
        record_ = scores_.record();
        kit::report_result(captions().heading);
        refresh();
        kit::tell(frame_.get(), look(), scores_.take_troubles());
    }

    Captions captions() const {
        const wxString record = record_.solved == 0
                                    ? kit::tr("Put out all the lamps. It can be done in {0} moves.", Puzzle::par)
                                    : kit::tr("Solved: {0}. Fewest moves: {1}.", record_.solved, record_.fewest_moves);
        if (puzzle_.is_solved())
            return {kit::tr_count("Solved in {0} move", "Solved in {0} moves", puzzle_.moves()), record,
                    kit::tr("Enter: next puzzle   Esc: quit")};
        return {kit::tr("Moves: {0}", puzzle_.moves()), record,
                kit::tr("Click, or arrows and Enter   N: new puzzle   Esc: quit")};
    }

    void refresh() {
        const Captions texts = captions();
        kit::describe(*canvas_, kit::Role::picture, texts.heading + ". " + texts.record);
        canvas_->Refresh();
    }

    kit::Random seeds_{kit::host().seed};
    Puzzle puzzle_{seeds_.new_seed()};
    Cell cursor_{side / 2, side / 2};
    Scores scores_{kit::data_folder()};
    Record record_ = scores_.record();

    kit::Owned<wxFrame> frame_ = kit::make_window<wxFrame>(nullptr, wxID_ANY, kit::to_wx("Template Game"));
    kit::Canvas* canvas_ = nullptr; // The frame owns it.
    kit::Box painted_;
};

} // namespace game

DROPCADE_GAME("wx-template", game::Lamps)
