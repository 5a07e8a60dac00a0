// Stands in for libFuzzer: gives a target each named file, whole, cut short and with a byte changed.
#include "kit/base/random.hpp"
#include "kit/testing/fuzz.hpp"
#include "kit/testing/scratch_folder.hpp"

int main(int count, char** arguments) {
    constexpr int variants_of_each = 20;
    for (const char* file : std::span(arguments, static_cast<std::size_t>(count)).subspan(1)) {
        std::fprintf(stderr, "%s\n", file);
        kit::fuzz_check(std::filesystem::exists(file), "the seed exists");
        const std::string seed = kit::read_bytes(file);
        kit::fuzz(seed);
        kit::Random random(1);
        for (int variant = 0; variant < variants_of_each && !seed.empty(); ++variant) {
            const std::size_t place = random.index(seed.size());
            kit::fuzz(seed.substr(0, place));
            kit::fuzz(std::string(seed).replace(place, 1, 1, static_cast<char>(random.between(0, 255))));
        }
    }
}
