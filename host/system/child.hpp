#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace host::system {

struct Ending {
    enum class Kind { exited, aborted, crashed, killed };
    Kind kind = Kind::exited;
    int status = 0;    ///< If it exited.
    std::string cause; ///< If it crashed: the system's word for it.

    bool is_clean() const { return kind == Kind::exited && status == 0; }

    /// For an author, in English: "crashed (Segmentation fault)".
    std::string in_words() const {
        if (kind == Kind::exited)
            return "exited with status " + std::to_string(status);
        return kind == Kind::crashed ? "crashed (" + cause + ')' : kind == Kind::aborted ? "aborted" : "was killed";
    }
};

/// A process that outlives this one, opens no console window, and can write to this one through a pipe of its own.
class Child {
public:
    /// `arguments` is given the number by which the child knows its end of the pipe. Throws if it can't start.
    Child(const std::filesystem::path& program,
          const std::function<std::vector<std::string>(std::uintptr_t pipe)>& arguments);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    /// Passes on what the child writes to the pipe, until it closes that or ends.
    void listen(const std::function<void(std::string_view)>& on_bytes);
    Ending wait();

    /// Any thread. The first reaches the child's on_quit_request(); the second takes what the child started too, on
    /// Linux.
    void ask_to_quit();
    void kill();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

/// The child's end. Writing to a pipe that nobody reads any more does nothing.
class ParentPipe {
public:
    explicit ParentPipe(std::uintptr_t number);
    void write(std::string_view bytes) const;

private:
    std::uintptr_t number_;
};

} // namespace host::system
