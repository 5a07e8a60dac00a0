#pragma once

#include "catalog/folders.hpp"
#include "launcher/words.hpp"
#include "runner/status.hpp"

#include "kit/ui/alarm.hpp"

#include <optional>

namespace host {

/// One game, played in a process of its own. Dropping this leaves the game playing.
class GameRun : public wxEvtHandler {
public:
    struct Outcome {
        wxString fault; ///< Empty if it ended as it should, or was ended on the player's word.
        wxString not_saved;
    };
    /// All are called on the UI thread.
    struct Handlers {
        std::function<void()> ready;
        /// It is overdue. Answer with wait_longer() or end().
        std::function<void(Stage)> hung;
        /// It was overdue, and has been heard from or has ended.
        std::function<void()> recovered;
        std::function<void(Outcome)> ended;
    };

    /// Throws if the process can't be started.
    GameRun(const Folders& folders, const fs::path& game, Handlers handlers);
    ~GameRun() override;

    bool is_hung() const { return hung_; }
    void wait_longer();
    void end();

private:
    struct Shared;

    void on_status(const Status& status);
    void on_end(const system::Ending& ending);
    void expect_news_within(std::optional<std::chrono::seconds> time);

    Handlers handlers_;
    std::shared_ptr<Shared> shared_;
    kit::Alarm overdue_;
    bool hung_ = false;
    Stage stage_ = Stage::starting;
    bool finished_ = false;
    bool ended_by_player_ = false;
    Outcome outcome_;
};

} // namespace host
