#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace kit {

/// From the system, and never the same. A game's own randomness comes from its host's seed instead.
inline std::uint64_t fresh_seed() {
    std::random_device source;
    return std::uniform_int_distribution<std::uint64_t>()(source);
}

/// Random numbers that one seed makes the same on every system, which the standard library's distributions and
/// std::shuffle are not. Draw one number a statement: compilers evaluate arguments in different orders.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Both ends included.
    int between(int low, int high) { return boost::random::uniform_int_distribution<int>(low, high)(engine_); }

    std::size_t index(std::size_t count) { return static_cast<std::size_t>(between(0, static_cast<int>(count) - 1)); }

    bool chance(int times, int out_of) { return between(1, out_of) <= times; }

    /// For a generator of its own, whose use won't disturb this one.
    std::uint64_t new_seed() { return engine_(); }

    template <class Items>
    void shuffle(Items& items) {
        for (std::size_t left = std::size(items); left > 1; --left)
            std::swap(items[left - 1], items[index(left)]);
    }

    bool operator==(const Random&) const = default;

private:
    boost::random::mt19937_64 engine_;
};

} // namespace kit
