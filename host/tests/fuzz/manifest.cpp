#include "catalog/manifest.hpp"

#include "kit/testing/fuzz.hpp"

void kit::fuzz(std::string_view bytes) try {
    const host::Manifest manifest = host::parse_manifest(bytes);
    fuzz_check(to_path(manifest.id).filename() == manifest.id && !manifest.id.starts_with('.'), "an id is a file name");
    for (const std::string& shown : {manifest.name.in("pl"), manifest.description.in("pl"), manifest.version})
        fuzz_check(shown == host::printable(shown), "what is shown is one line of UTF-8");
    fuzz_check(!host::is_older(manifest.version, manifest.version), "no version is older than itself");
} catch (const host::Failure& refusal) {
    fuzz_check(refusal.what() == host::printable(refusal.what()), "a refusal is one line of UTF-8");
}
