#pragma once

#include <unistd.h>

#include <string>
#include <utility>
#include <vector>

namespace host::system {

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    ~Descriptor() {
        if (number_ >= 0)
            close(number_);
    }
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }

    int get() const { return number_; }

private:
    int number_;
};

/// An argv for exec and spawn.
class ArgumentVector {
public:
    ArgumentVector(const std::string& program, std::vector<std::string> arguments) : words_(std::move(arguments)) {
        words_.insert(words_.begin(), program);
        for (std::string& word : words_)
            pointers_.push_back(word.data());
        pointers_.push_back(nullptr);
    }

    char** data() { return pointers_.data(); }

private:
    std::vector<std::string> words_;
    std::vector<char*> pointers_;
};

} // namespace host::system
