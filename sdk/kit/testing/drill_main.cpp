// drill [--every-byte]  damages each store
// drill --list          names their files
// drill FILE            serves that store in the working folder, for a test that kills it or fills its disk: each
//                       number on its input is written, 0 reads, and each gets one line of JSON in answer
#include "kit/testing/drill.hpp"

#include <array>
#include <iostream>

namespace {

void answer(const kit::Visit& visit) {
    constexpr std::array kinds{"damaged", "too new", "unreadable", "not saved"};
    std::cout << R"({"records": [)";
    for (const int& record : visit.records)
        std::cout << (&record == visit.records.data() ? "" : ", ") << record;
    std::cout << R"(], "troubles": [)";
    for (const kit::Trouble& trouble : visit.troubles) {
        std::cout << (&trouble == visit.troubles.data() ? "\"" : ", \"")
                  << kinds.at(static_cast<std::size_t>(trouble.kind)) << '"';
        std::cerr << trouble.cause << '\n';
    }
    std::cout << "]}" << std::endl;
}

void serve(const kit::DrilledStore& store) {
    const std::filesystem::path folder = std::filesystem::current_path();
    for (int number = 0; std::cin >> number;)
        answer(number == 0 ? store.read(folder) : kit::Visit{{}, store.write(folder, number)});
}

} // namespace

int main(int count, char** arguments) try {
    const std::string_view request = count > 1 ? arguments[1] : "";
    for (const kit::DrilledStore& store : kit::drilled_stores()) {
        if (request.empty() || request == "--every-byte")
            kit::damage(store, !request.empty());
        else if (request == "--list")
            std::cout << store.file << '\n';
        else if (request == store.file)
            serve(store);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
