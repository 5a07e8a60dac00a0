#pragma once

// What the host asks of the operating system.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace host::system {

namespace fs = std::filesystem;

/// ".so" or ".dll"
extern const char* const library_suffix;

/// The command line as UTF-8, without the program's name.
std::vector<std::string> arguments(int count, char** values);

/// A program of Dropcade's, such as "dropcade", which lies beside this one.
fs::path program(const std::string& name);

/// Dropcade's folders among the user's own.
fs::path user_data_folder();
fs::path user_cache_folder();

/// A lower-case ISO 639 code.
std::string language();

bool has_display();

/// Steers this process's toolkits to a window system that lets a program place its windows. False on a Wayland
/// desktop that has none.
bool use_placeable_windows();

/// For the command-line program: UTF-8 output, and errors that are reported rather than shown in a box.
void prepare_console_program();

/// On Windows, stops libraries being found through PATH, where an author has a compiler's DLLs that players lack.
void forget_library_path();

std::uint32_t process_id();
bool process_exists(std::uint32_t id);

/// Ends this process without running any library's code, which could wait for a thread that is stuck.
[[noreturn]] void end_now(int status);

/// Calls `handler`, on a thread of its own, at each Ctrl+C or request to end.
void on_quit_request(std::function<void()> handler);

/// Runs another program in this one's stead, and returns its exit status if it returns at all.
int hand_over(const fs::path& program, const std::vector<std::string>& arguments);

} // namespace host::system
