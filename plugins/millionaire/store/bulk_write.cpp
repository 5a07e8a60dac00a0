#include "store/bulk_write.hpp"

#include <boost/container_hash/hash.hpp>

#include <unordered_set>

namespace millionaire {

std::uint64_t fingerprint(const Question& question) {
    std::string text = question.text;
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
    for (char& letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;

    const std::hash<std::string> hash;
    std::size_t print = hash(text);
    std::size_t in_any_order = 0;
    for (const std::string& answer : question.answers)
        in_any_order += hash(answer);
    boost::hash_combine(print, in_any_order);
    for (const std::size_t place : question.solution) {
        if (place < question.answers.size())
            boost::hash_combine(print, hash(question.answers[place]));
    }
    return print;
}

Added add_new_questions(kit::Database& database, const std::string& name, const std::string& language,
                        std::span<const LevelledQuestion> questions,
                        const std::function<void(std::size_t)>& on_progress) {
    Added added{find_pack(database, name)};
    if (added.pack == 0)
        added.pack = add_pack(database, name, language);
    std::unordered_set<std::uint64_t> held;
    for_each_question(database, added.pack, [&](QuestionId /*id*/, const LevelledQuestion& entry) {
        on_progress(0);
        held.insert(fingerprint(entry.question));
    });

    QuestionWriter writer(database, added.pack);
    for (std::size_t index = 0; index < questions.size(); ++index) {
        on_progress(index);
        if (!held.empty() && held.contains(fingerprint(questions[index].question)))
            continue;
        writer.add(questions[index]);
        ++added.count;
    }
    return added;
}

} // namespace millionaire
