#pragma once

#include <filesystem>
#include <functional>
#include <vector>

class wxWindow;

namespace millionaire {

using TakeFiles = std::function<void(const std::vector<std::filesystem::path>&)>;

void on_file_drop(wxWindow& window, TakeFiles take);

} // namespace millionaire
