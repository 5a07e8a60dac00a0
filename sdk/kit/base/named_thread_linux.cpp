#include "kit/base/named_thread.hpp"

#include <pthread.h>

#include <array>

namespace kit {
namespace {

constexpr std::size_t longest_thread_name = 15;

} // namespace

void name_this_thread(const std::string& name) {
    pthread_setname_np(pthread_self(), name.substr(0, longest_thread_name).c_str());
}

std::string name_of_this_thread() {
    std::array<char, longest_thread_name + 1> name{};
    pthread_getname_np(pthread_self(), name.data(), name.size());
    return name.data();
}

} // namespace kit
