#pragma once

#include <functional>
#include <string>
#include <thread>

namespace kit {

/// The name that debuggers and task managers show. Linux keeps its first 15 characters.
void name_this_thread(const std::string& name);
std::string name_of_this_thread();

/// Starts a thread with a name. Destroying the result joins it.
inline std::jthread named_thread(std::string name, std::function<void()> work) {
    return std::jthread([name = std::move(name), work = std::move(work)] {
        name_this_thread(name);
        work();
    });
}

} // namespace kit
