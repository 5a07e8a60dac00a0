#include "system/spare_display.hpp"

#include "system/child.hpp"
#include "system/system.hpp"

#include <cstdlib>

namespace host::system {

struct SpareDisplay::Server {
    Child process{"/bin/sh", [](std::uintptr_t pipe) {
                      return std::vector<std::string>{
                          "-c", "exec Xvfb -screen 0 1280x800x24 -nolisten tcp -noreset -displayfd " +
                                    std::to_string(pipe) + " >/dev/null 2>&1"};
                  }};
};

SpareDisplay::SpareDisplay() {
    if (has_display())
        return;
    server_ = std::make_unique<Server>();
    // Xvfb writes its number and closes the pipe once it takes connections.
    std::string number;
    server_->process.listen([&](std::string_view bytes) { number += bytes; });
    if (number.ends_with('\n'))
        setenv("DISPLAY", (':' + number.substr(0, number.size() - 1)).c_str(), 1);
}

SpareDisplay::~SpareDisplay() {
    if (server_) {
        server_->process.ask_to_quit();
        server_->process.wait();
    }
}

} // namespace host::system
