#include "pads/plug_watch.hpp"

#include <chrono>
#include <thread>

namespace media {

// Windows tells a thread of SDL's, which passes nothing on until it is asked.
bool await_plugging() {
    std::this_thread::sleep_for(std::chrono::milliseconds(2500));
    return false;
}

} // namespace media
