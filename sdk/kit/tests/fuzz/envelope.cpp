#include "kit/store/envelope.hpp"
#include "kit/testing/fuzz.hpp"

void kit::fuzz(std::string_view bytes) {
    if (const std::optional<Letter> letter = unseal("sample", bytes))
        fuzz_check(bytes.ends_with(letter->content), "what opens is what the file holds");

    const std::optional<Letter> opened = unseal("sample", seal("sample", {1, std::string(bytes)}));
    fuzz_check(opened && opened->version == 1 && opened->content == bytes, "any content comes back");
}
