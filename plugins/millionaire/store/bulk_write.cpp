#include "store/bulk_write.hpp"

#include <boost/container_hash/hash.hpp>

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

PackFiller::PackFiller(kit::Database& database, std::string name, std::string language)
    : database_(database), name_(std::move(name)), language_(std::move(language)), pack_(find_pack(database, name_)) {
    for_each_question(database, pack_, [this](QuestionId /*id*/, const LevelledQuestion& entry) {
        held_.insert(fingerprint(entry.question));
    });
}

void PackFiller::add(const LevelledQuestion& entry) {
    if (!held_.empty() && held_.contains(fingerprint(entry.question)))
        return;
    if (pack_ == 0)
        pack_ = add_pack(database_, name_, language_);
    if (!writer_)
        writer_.emplace(database_, pack_);
    writer_->add(entry);
    ++added_;
}

} // namespace millionaire
