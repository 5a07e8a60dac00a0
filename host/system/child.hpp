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
};

/// A process that outlives this one, has no console window, and can write to this one through a pipe of its own.
class Child {
public:
    /// `arguments` is given the number by which the child knows its end of the pipe. Throws if it can't start.
    Child(const std::filesystem::path& program,
          const std::function<std::vector<std::string>(std::uintptr_t pipe)>& arguments);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    /// Passes on what the child writes to the pipe until it ends.
    Ending wait(const std::function<void(std::string_view)>& on_bytes);

    /// Any thread.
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
