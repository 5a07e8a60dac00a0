#include "system/output.hpp"

#include "system/posix_linux.hpp"

#include <fcntl.h>

#include <cstdio>

namespace host::system {

bool send_output_to(const std::filesystem::path& file) {
    const Descriptor opened(open(file.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    return dup2(opened.get(), STDOUT_FILENO) >= 0 && dup2(opened.get(), STDERR_FILENO) >= 0;
}

void end_plainly_on_crash() {}

} // namespace host::system
