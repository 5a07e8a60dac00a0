#include "check/playthrough.hpp"

#include "catalog/find.hpp"
#include "runner/loader.hpp"
#include "runner/play.hpp"
#include "runner/session.hpp"
#include "system/system.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <thread>

namespace host {
namespace {

/// Long enough for a game to have gone to sleep in its event loop, and to have asked for its services.
constexpr std::chrono::milliseconds moment_of_play(300);

/// Stands between the plugin and the real host, to hear what the plugin says and to twist what it is told.
/// Like the real one, it lasts until the process ends.
class Playthrough {
public:
    Playthrough(const Trial& trial, Twist twist, Plugin plugin, const dropcade_host* real)
        : trial_(trial), twist_(twist), plugin_(std::move(plugin)), real_(real) {
        current = this;
        dropcade_host& host = shown_.host = *real;
        shown_.later_fields.fill(0xA5);
        host.ready = [](const dropcade_host*) noexcept { current->note(&Playthrough::ready_); };
        host.alive = [](const dropcade_host*) noexcept { current->note(&Playthrough::alive_); };
        host.log = [](const dropcade_host*, std::int32_t, const char* line) noexcept {
            std::cerr << std::string(line != nullptr ? line : "") + '\n';
        };
        host.report_result = [](const dropcade_host*, const char*) noexcept {};
        host.get_service = [](const dropcade_host*, const char* id) noexcept { return current->service(id); };
        apply_twist(host);
    }

    void run() {
        trial_.begin(Step::loading);
        table_ = load(plugin_);
        if (plugin_.manifest.kind == Manifest::Kind::game)
            play();
        else
            ask_for_services();
    }

private:
    void apply_twist(dropcade_host& host) {
        if (twist_ == Twist::unknown_language)
            host.language = "qaa"; // ISO 639 keeps it for private use.
        if (twist_ == Twist::longer_structs) {
            host.size = sizeof shown_;
            host.abi_minor = DROPCADE_ABI_MINOR + 100;
        }
        if (twist_ == Twist::unwritable_data) {
            // Below a file, since permissions stop neither root nor Windows from writing in a folder.
            blocked_folder_ = kit::to_utf8(output_of_trial(trial_.folders) / plugin_.manifest.id);
            host.data_folder = blocked_folder_.c_str();
        }
    }

    const void* service(const char* id) const {
        const bool is_needed = id != nullptr && std::ranges::count(plugin_.manifest.needs, id) > 0;
        return twist_ == Twist::no_services && !is_needed ? nullptr : real_->get_service(real_, id);
    }

    void ask_for_services() const {
        if (plugin_.manifest.gives.empty())
            throw std::runtime_error("Its manifest has nothing under \"gives\".");
        trial_.begin(Step::providing);
        for (const std::string& id : plugin_.manifest.gives) {
            const auto* const size = static_cast<const std::uint32_t*>(table_.provide(&shown_.host, id.c_str()));
            // With less than it needs, a provider may rightly say that it can't work.
            if (size == nullptr && twist_ != Twist::no_services && twist_ != Twist::unwritable_data)
                throw std::runtime_error("provide returned NULL for " + id + '.');
            if (size != nullptr && (*size < sizeof *size || *size > 65'536))
                throw std::runtime_error("The table of " + id + " doesn't start with its size.");
        }
        if (table_.request_quit != nullptr) {
            trial_.begin(Step::asking_to_quit);
            table_.request_quit();
        }
    }

    void play() {
        if (twist_ == Twist::quit_early)
            ask_to_quit();
        trial_.begin(twist_ == Twist::quit_early ? Step::starting_to_quit : Step::starting);
        std::thread player([this] { act_as_host(); });
        const std::int32_t status = table_.run(&shown_.host);
        note(&Playthrough::returned_);
        player.join();
        if (status != 0)
            throw std::runtime_error("run returned " + std::to_string(status) + '.');
        if (twist_ != Twist::quit_early && !await(&Playthrough::ready_))
            throw std::runtime_error("run returned without having called ready.");

        trial_.begin(Step::after_run);
        if (twist_ == Twist::quit_twice)
            table_.request_quit();
        if (twist_ == Twist::ping && table_.ping != nullptr)
            table_.ping();
    }

    void act_as_host() {
        if (twist_ == Twist::quit_early || !await(&Playthrough::ready_))
            return;
        trial_.begin(Step::playing);
        if (await(&Playthrough::returned_, moment_of_play))
            return; // A game may end by itself.
        if (twist_ == Twist::stop_when_ready) {
            trial_.begin(Step::exiting);
            system::end_now(0);
        }
        if (twist_ == Twist::ping && table_.ping != nullptr) {
            trial_.begin(Step::answering);
            table_.ping();
            await(&Playthrough::alive_);
        }
        ask_to_quit();
    }

    void ask_to_quit() const {
        trial_.begin(Step::asking_to_quit);
        table_.request_quit();
        if (twist_ == Twist::quit_twice)
            table_.request_quit();
        trial_.begin(Step::quitting);
    }

    void note(bool Playthrough::*event) {
        const std::scoped_lock lock(mutex_);
        this->*event = true;
        noted_.notify_all();
    }

    /// Whether it happened, before `run` returned and in time. The referee ends a wait that is too long.
    bool await(bool Playthrough::*event, std::chrono::milliseconds time = std::chrono::hours(1)) {
        std::unique_lock lock(mutex_);
        noted_.wait_for(lock, time, [&] { return this->*event || returned_; });
        return this->*event;
    }

    static inline Playthrough* current = nullptr;
    const Trial& trial_;
    Twist twist_;
    Plugin plugin_;
    const dropcade_host* real_;
    struct {
        dropcade_host host;
        std::array<std::uint8_t, 1024> later_fields;
    } shown_{};
    std::string blocked_folder_;
    dropcade_plugin table_{};

    std::mutex mutex_;
    std::condition_variable noted_;
    bool ready_ = false;
    bool alive_ = false;
    bool returned_ = false;
};

} // namespace

void play_through(const Trial& trial, Twist twist) {
    const Plugin plugin = plugin_in(trial.file, trial.folders);
    choose_window_system(plugin.manifest);
    static Session& session =
        *new Session(trial.folders, scan_when_asked(trial.folders), plugin, {"en", 1, {}, false}, [](const Status&) {});
    static Playthrough& playthrough = *new Playthrough(trial, twist, plugin, session.host_for(plugin));
    playthrough.run();
    session.stop_services();
}

} // namespace host
