#include "system/limits.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>

namespace host::system {

void make_expendable(std::size_t most_bytes) {
    const rlimit memory{most_bytes, most_bytes};
    setrlimit(RLIMIT_DATA, &memory);
    prctl(PR_SET_DUMPABLE, 0);
}

} // namespace host::system
