#include "runner/session.hpp"

#include "runner/loader.hpp"
#include "system/system.hpp"

#include <iostream>
#include <thread>

namespace host {
namespace {

constexpr std::chrono::seconds time_to_stop_services(2);

std::string from_plugin(const char* text) {
    return text != nullptr ? text : "";
}

} // namespace

Session::Session(Folders folders, std::shared_future<Catalog> catalog, Plugin game, SessionSettings settings,
                 Supervisor::Report report)
    : folders_(std::move(folders)), catalog_(std::move(catalog)), game_(std::move(game)),
      settings_(std::move(settings)), log_(folders_.log_of(game_.manifest.id)),
      supervisor_(folders_, game_.manifest.id, std::move(report)) {
    for (const std::string& argument : settings_.arguments)
        arguments_.push_back(argument.c_str());
    arguments_.push_back(nullptr);
    log_.write(kit::to_utf8(game_.file) + ", version " + game_.manifest.version + ", seed " +
               std::to_string(settings_.seed) + '\n');
    if (settings_.captures_output)
        log_.capture_output();
}

void Session::run() {
    system::on_quit_request([this] { supervisor_.quit(); });
    const dropcade_host* host = host_for(game_);
    const dropcade_plugin table = load(game_);
    if (const std::optional<Message> need = catalog_.get().unmet_need(game_.manifest))
        throw Failure(*need);
    supervisor_.loaded(table);
    const std::int32_t status = table.run(host);
    supervisor_.returned();
    stop_services();
    log_.trim();
    if (status == 0)
        return;

    const std::scoped_lock lock(error_mutex_);
    if (!last_error_.empty())
        throw Failure({"{0}", {printable(last_error_.substr(0, 2000))}});
    if (!system::has_display())
        throw Failure(message("It failed, and there is no display to open a window on. Start it from a desktop."));
    throw Failure(message("It ended with error {0} and gave no reason.", std::to_string(status)));
}

void Session::stop_services() {
    std::packaged_task<void()> stopping([this] {
        std::unique_lock lock(services_mutex_);
        services_stopped_ = true;
        lock.unlock(); // A provider's thread may ask for a service on its way to rest.
        for (const auto& [id, provider] : providers_) {
            if (provider.first.request_quit != nullptr)
                provider.first.request_quit();
        }
    });
    const std::future<void> stopped = stopping.get_future();
    std::thread stopper(std::move(stopping));
    if (stopped.wait_for(time_to_stop_services) == std::future_status::ready)
        stopper.join();
    else
        stopper.detach();
}

const dropcade_host* Session::host_for(const Plugin& plugin) {
    const fs::path folder = folders_.data_of(plugin.manifest.id);
    std::error_code ignored; // The plugin finds out when it saves, and tells the player.
    fs::create_directories(folder, ignored);

    Host& host = hosts_.emplace_back(Host{{}, this, plugin.manifest.id, kit::to_utf8(folder)});
    host.size = sizeof(dropcade_host);
    host.abi_major = DROPCADE_ABI_MAJOR;
    host.abi_minor = DROPCADE_ABI_MINOR;
    host.data_folder = host.folder.c_str();
    host.language = settings_.language.c_str();
    host.seed = settings_.seed;
    host.arguments = arguments_.data();
    host.log = [](const dropcade_host* self, std::int32_t level, const char* line) noexcept {
        of(self).log(static_cast<const Host*>(self)->id, level, from_plugin(line));
    };
    host.ready = [](const dropcade_host* self) noexcept { of(self).supervisor_.ready(); };
    host.alive = [](const dropcade_host* self) noexcept { of(self).supervisor_.alive(); };
    host.get_service = [](const dropcade_host* self, const char* id) noexcept {
        return of(self).service(from_plugin(id));
    };
    host.report_result = [](const dropcade_host* self, const char* line) noexcept {
        of(self).supervisor_.save_result(from_plugin(line));
    };
    return &host;
}

void Session::log(const std::string& id, int level, const std::string& line) {
    const char* const caution = level == DROPCADE_LOG_WARNING ? ": warning: " : ": ";
    const std::string entry = id + (level >= DROPCADE_LOG_ERROR ? ": error: " : caution) + line + '\n';
    log_.write(entry);
    if (level == DROPCADE_LOG_WARNING && !settings_.captures_output)
        std::cerr << entry;
    if (level >= DROPCADE_LOG_ERROR && id == game_.manifest.id) {
        const std::scoped_lock lock(error_mutex_);
        last_error_ = line;
    }
}

const void* Session::service(const std::string& id) {
    const std::scoped_lock lock(services_mutex_);
    // Entered as null first, which ends a cycle of services that ask for each other.
    const auto [entry, is_new] = services_.emplace(id, nullptr);
    const Plugin* provider = is_new && !services_stopped_ ? catalog_.get().provider_of(id) : nullptr;
    if (provider == nullptr)
        return entry->second;
    try {
        const std::string& plugin_id = provider->manifest.id;
        if (!providers_.contains(plugin_id))
            providers_[plugin_id] = {load(*provider), host_for(*provider)};
        const auto& [table, host] = providers_[plugin_id];
        entry->second = table.provide(host, id.c_str());
    } catch (const std::exception& error) {
        log(provider->manifest.id, DROPCADE_LOG_WARNING, error.what());
    }
    return entry->second;
}

} // namespace host
