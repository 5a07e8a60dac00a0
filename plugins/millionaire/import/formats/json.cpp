#include "import/formats/readers.hpp"
#include "import/formats/trivia_encoding.hpp"
#include "import/heading.hpp"
#include "import/key.hpp"
#include "import/limits.hpp"
#include "import/text.hpp"

#include <nlohmann/json.hpp>

#include <map>
#include <sstream>

namespace millionaire::importer {
namespace {

/// Makes a row of every object that has a question. Its keys are the columns, and a list fills several.
class QuestionObjects : public nlohmann::json_sax<nlohmann::json> {
public:
    QuestionObjects(std::string_view text, Progress& progress)
        : text_(text), stream_(std::string(text)), progress_(progress) {}

    Sheet read() && {
        nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, true, true);
        return std::move(sheet_);
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value ? "True" : "False"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& written) override { return add(written); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return true; }

    bool start_array(std::size_t /*size*/) override {
        if (++depth_ > limits::nesting)
            throw too_deeply_nested();
        return true;
    }
    bool end_array() override {
        --depth_;
        return true;
    }

    bool start_object(std::size_t size) override {
        open_.push_back({line(), {}, {}});
        return start_array(size);
    }
    bool key(string_t& name) override {
        open_.back().key = name.substr(0, longest_key);
        return true;
    }
    bool end_object() override {
        Object object = std::move(open_.back());
        open_.pop_back();
        const bool is_answer = !open_.empty() && role_of(open_.back().key) == Role::answer;
        if (!(is_answer && add_flagged_answer(object)) && !add_row(object) && !open_.empty()) {
            // As in "options": {"A": ..., "B": ...}
            for (Field& field : object.fields)
                add(std::move(field.value), ' ' + field.key);
        }
        return end_array();
    }

    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const nlohmann::json::exception&) override {
        throw Refusal(message("The file is not valid JSON: look for a missing or extra comma, quotation mark or "
                              "bracket at line {0}.",
                              std::to_string(line())));
    }

private:
    static constexpr std::size_t longest_key = 100;

    struct Field {
        std::string key;
        std::string value;
    };
    struct Object {
        std::size_t line;
        std::string key;
        std::vector<Field> fields;
    };

    /// The parser's, which it doesn't tell.
    std::size_t line() {
        const std::streamoff offset = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        const auto at = static_cast<std::size_t>(offset);
        line_ += static_cast<std::size_t>(std::ranges::count(text_.substr(counted_, at - counted_), '\n'));
        counted_ = at;
        progress_.report(Progress::Step::reading, at, text_.size());
        return line_;
    }

    bool add(std::string value, const std::string& inner_key = {}) {
        if (!open_.empty() && open_.back().fields.size() < limits::columns)
            open_.back().fields.push_back({open_.back().key + inner_key, std::move(value)});
        return true;
    }

    Role role_of(const std::string& key) {
        const auto [known, is_new] = roles_.try_emplace(key);
        if (is_new)
            known->second = read_heading(key).role;
        return known->second;
    }

    /// The column of a key's `nth` value.
    std::size_t column_of(const std::string& key, std::size_t nth) {
        std::vector<std::string>& titles = sheet_.titles;
        for (std::size_t column = 0; column < titles.size(); ++column) {
            if (titles[column] == key && nth-- == 0)
                return column;
        }
        if (titles.size() == limits::columns)
            return limits::columns;
        titles.push_back(key);
        return titles.size() - 1;
    }

    /// As in "answers": [{"text": ..., "correct": true}, ...]
    bool add_flagged_answer(Object& object) {
        std::vector<Field*> texts;
        bool is_right = false;
        for (Field& field : object.fields) {
            const Role role = role_of(field.key);
            if (role == Role::question || role == Role::answer || role == Role::wrong)
                texts.push_back(&field);
            is_right |= role == Role::right && truth_of(field.value).value_or(field.value == "1");
        }
        if (texts.size() != 1)
            return false;
        Object& parent = open_.back();
        const auto place = static_cast<std::size_t>(std::ranges::count(parent.fields, parent.key, &Field::key));
        add(std::move(texts.front()->value));
        if (is_right && place < answer_places)
            parent.fields.push_back({"correct", label_of(place)});
        return true;
    }

    bool add_row(Object& object) {
        std::vector<std::string*> texts;
        bool has_question = false;
        for (Field& field : object.fields) {
            const Role role = role_of(field.key);
            if (role != Role::unused)
                texts.insert(role == Role::question ? texts.begin() : texts.end(), &field.value);
            has_question |= role == Role::question;
        }
        if (!has_question || texts.size() < 2)
            return false;
        // Other files hold plain text, in which "&amp;" means just that.
        const auto marks_trivia = [](const Field& field) { return squeezed(field.key) == "incorrectanswers"; };
        if (std::ranges::any_of(object.fields.rbegin(), object.fields.rend(), marks_trivia))
            decode_trivia(texts);

        std::map<std::string_view, std::size_t> values_of_key;
        std::map<std::size_t, std::string_view> cells;
        for (const Field& field : object.fields)
            cells[column_of(field.key, values_of_key[field.key]++)] = field.value;
        for (const auto& [column, value] : cells)
            sheet_.add_cell_at(column, value);
        sheet_.end_row(object.line);
        return true;
    }

    std::string_view text_;
    std::istringstream stream_;
    Progress& progress_;
    std::size_t counted_ = 0;
    std::size_t line_ = 1;
    std::size_t depth_ = 0;
    std::vector<Object> open_;
    std::map<std::string, Role> roles_;
    Sheet sheet_;
};

} // namespace

Sheet read_json(std::string_view text, Progress& progress) {
    return QuestionObjects(text, progress).read();
}

} // namespace millionaire::importer
