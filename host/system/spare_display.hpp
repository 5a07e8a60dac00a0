#pragma once

#include <memory>

namespace host::system {

/// Where this process has no display, gives it and its children a private one for as long as this lives, if Xvfb is
/// installed. It changes the environment, so make it before any thread.
class SpareDisplay {
public:
    SpareDisplay();
    ~SpareDisplay();
    SpareDisplay(const SpareDisplay&) = delete;
    SpareDisplay& operator=(const SpareDisplay&) = delete;

private:
    struct Server;
    std::unique_ptr<Server> server_;
};

} // namespace host::system
