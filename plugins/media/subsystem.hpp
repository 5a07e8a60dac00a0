#pragma once

#include <SDL.h>

#include <functional>
#include <stdexcept>
#include <string>

namespace media {

using Log = std::function<void(const std::string&)>;

/// What SDL last said went wrong on this thread.
struct SdlError : std::runtime_error {
    SdlError() : runtime_error(SDL_GetError()) {}
};

/// A part of SDL, such as SDL_INIT_AUDIO, started for as long as this lives. Throws SdlError.
class Subsystem {
public:
    explicit Subsystem(Uint32 part);
    ~Subsystem();
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

private:
    Uint32 part_;
};

} // namespace media
