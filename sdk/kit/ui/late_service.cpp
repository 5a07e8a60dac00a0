#include "kit/ui/late_service.hpp"

#include "kit/ui/game.hpp"

namespace kit {

LateService::LateService(const char* id, std::function<void(const void*)> on_loaded)
    : id_(id), on_loaded_(std::move(on_loaded)) {
    AddFilter(this);
}

LateService::~LateService() {
    RemoveFilter(this);
}

int LateService::FilterEvent(wxEvent& event) {
    if (event.GetEventType() == wxEVT_PAINT && !std::exchange(painted_, true))
        CallAfter(&LateService::load);
    return Event_Skip;
}

void LateService::load() {
    loader_ = std::jthread([this] {
        const void* table = service<void>(id_);
        CallAfter([this, table] { on_loaded_(table); });
    });
}

} // namespace kit
