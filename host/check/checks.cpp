#include "check/checks.hpp"

#include "catalog/find.hpp"
#include "catalog/library.hpp"
#include "runner/loader.hpp"
#include "system/system.hpp"

#include <boost/algorithm/string/join.hpp>

#include <array>

namespace host {
namespace {

void check_exports(const Trial& trial) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> names = read_exports(trial.file);
    if (std::erase(names, "dropcade_entry") == 0)
        throw std::runtime_error("It doesn't export dropcade_entry.");
    if (names.size() > most_named) {
        names.resize(most_named);
        names.emplace_back("and more");
    }
    if (!names.empty())
        throw std::runtime_error("It also exports " + boost::join(names, ", ") + '.');
}

void check_dependencies(const Trial& trial) {
    const Plugin plugin = plugin_in(trial.file, trial.folders);
    if (const std::optional<Message> need = scan(trial.folders.plugins()).unmet_need(plugin.manifest))
        throw Failure(*need);
    system::forget_library_path();
    // None of the plugin's code runs before all its libraries are found, and what that code does is the next check's.
    trial.begin(Step::finding_libraries);
    try {
        load(plugin);
    } catch (const MissingLibrary&) {
        throw;
    } catch (const Failure&) {
        return;
    }
}

void check_load(const Trial& trial) {
    const Plugin plugin = plugin_in(trial.file, trial.folders);
    trial.begin(Step::loading);
    load(plugin);
}

template <Twist twist>
void play_with(const Trial& trial) {
    play_through(trial, twist);
}

using For = Check::For;
constexpr std::array checks{
    Check{"manifest", "Its manifest is sound",
          "Embed it with dropcade_add_plugin() or DROPCADE_MANIFEST; the ABI reference lists its keys.", For::all, true,
          [](const Trial& trial) { read_manifest(trial.file); }},
    Check{"exports", "It exports dropcade_entry and nothing else",
          "Define dropcade_entry after including <dropcade/dropcade.h>, and hide the rest: build with "
          "dropcade_add_plugin(), or on Linux link with the flags of `pkg-config --libs dropcade`.",
          For::all, false, check_exports},
    Check{"dependencies", "The libraries and services that it needs are there",
          "Link such a library statically, or ship it in the game's folder. List under \"needs\" only the services "
          "that it can't do without.",
          For::all, true, check_dependencies},
    Check{"load", "It loads and gives its table",
          "Have dropcade_entry return a static dropcade_plugin with its size set, and move all other work from there, "
          "from DllMain and from the constructors of globals into run.",
          For::all, true, check_load},
    Check{"provide", "It gives the services that its manifest names",
          "For each id under \"gives\", return from provide a static table that starts with its size. Have "
          "request_quit return once your threads are at rest, or leave it NULL.",
          For::services, true, play_with<Twist::none>},
    Check{"ready", "It becomes ready", "Call host->ready(host) as soon as the first window is up.", For::games, true,
          play_with<Twist::stop_when_ready>},
    Check{"quit-thread", "It quits when asked from another thread",
          "request_quit comes on a thread of the host: have it wake the game's loop in a thread-safe way, so that run "
          "returns 0 without asking the player anything.",
          For::games, true, play_with<Twist::none>},
    Check{"quit-early", "It quits when asked before it runs",
          "Remember a request that comes before run, touch nothing that run sets up, and don't clear the flag there.",
          For::games, false, play_with<Twist::quit_early>},
    Check{"quit-twice", "It quits when asked twice, and once more afterwards",
          "Make request_quit safe to call any number of times, also after run has returned: free nothing in it, and "
          "nothing that it uses.",
          For::games, false, play_with<Twist::quit_twice>},
    Check{"ping", "It answers a ping, if it takes any",
          "Have ping make the game's UI thread call host->alive(host), and be harmless after run has returned. Or "
          "leave ping NULL.",
          For::games, false, play_with<Twist::ping>},
    Check{"second-run", "It runs again on the same data",
          "Open what an earlier run left in host->data_folder, and leave no lock behind.", For::all, false,
          play_with<Twist::none>},
    Check{"unwritable-data", "It runs when its data folder can't be written",
          "host->data_folder may be missing or read-only: tell the player that nothing is saved, and play on.",
          For::all, false, play_with<Twist::unwritable_data>},
    Check{"no-services", "It runs without its optional services",
          "Test what host->get_service returns for NULL, or list the service under \"needs\" in the manifest.",
          For::all, false, play_with<Twist::no_services>},
    Check{"unknown-language", "It runs in a language that it doesn't know",
          "Fall back to English for any host->language that you have no texts for.", For::all, false,
          play_with<Twist::unknown_language>},
    Check{"longer-structs", "It runs in a later host, whose structs are longer",
          "Accept any host->size and host->abi_minor that are at least what you need, and copy no more than "
          "sizeof(dropcade_host).",
          For::all, false, play_with<Twist::longer_structs>},
};

} // namespace

std::span<const Check> all_checks() {
    return checks;
}

} // namespace host
