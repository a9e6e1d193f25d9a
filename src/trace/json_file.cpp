// Parses a JSON file and finds where its values stand, which nlohmann/json does not record.
#include "src/trace/json_file.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <sstream>
#include <utility>
#include <vector>

namespace interleave {
namespace {

// Walks the text, keeps it to the limits, and stops at the value that a pointer names.
class JsonWalk : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonWalk(const Source& source, std::optional<std::string> wanted)
        : source_(&source), wanted_(std::move(wanted)), input_(source.text()) {}

    Span run() {
        nlohmann::json::sax_parse(input_, this);
        return token_;
    }

    bool null() override { return visit(); }
    bool boolean(bool /*value*/) override { return visit(); }
    bool number_integer(number_integer_t /*value*/) override { return visit(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return visit(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return visit(); }
    bool string(string_t& /*value*/) override { return visit(); }
    bool binary(binary_t& /*value*/) override { return visit(); }
    bool start_object(std::size_t /*size*/) override { return visit() && enter(false); }
    bool start_array(std::size_t /*size*/) override { return visit() && enter(true); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        note_token();
        path_.back().key = name;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::size_t end = source_->text().find_last_not_of(" \t\n");
        if (end == std::string::npos) throw InputError(*source_, {}, "the file is empty, and should hold JSON");
        const auto offset = static_cast<std::uint32_t>(std::min(position - 1, end + 1));
        throw InputError(*source_, {offset, offset}, "this is not JSON: " + cause_of(error));
    }

private:
    struct Parent {
        bool is_list = false;
        std::size_t values = 0;
        std::string key;
    };

    // The library's message, without its own place and its quotation of the text.
    static std::string cause_of(const nlohmann::json::exception& error) {
        const std::string_view message = error.what();
        const std::size_t dash = message.find(" - ");
        if (dash == std::string_view::npos) return "the number is too large";
        return std::string(message.substr(dash + 3, message.find("; last read") - dash - 3));
    }

    void note_token() {
        const std::size_t begin = source_->text().find_first_not_of(" \t\n,:", read_);
        read_ = static_cast<std::size_t>(input_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        // The parser has looked one character past a number.
        const std::string& text = source_->text();
        if (text[begin] == '-' || (text[begin] >= '0' && text[begin] <= '9')) {
            read_ = std::min(text.find_first_not_of("+-.0123456789eE", begin), text.size());
        }
        token_ = {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(read_)};
    }

    bool visit() {
        note_token();
        if (++values_ > JsonFile::max_values) refuse("values", JsonFile::max_values);
        if (!path_.empty()) ++path_.back().values;
        return !wanted_ || pointer() != *wanted_;
    }

    bool enter(bool is_list) {
        if (path_.size() == JsonFile::max_nesting) refuse("levels of nesting", JsonFile::max_nesting);
        path_.push_back({.is_list = is_list});
        return true;
    }

    bool leave() {
        note_token();
        path_.pop_back();
        return true;
    }

    [[nodiscard]] std::string pointer() const {
        std::string text;
        for (const Parent& parent : path_) {
            if (text.size() + parent.key.size() > wanted_->size()) return "?";
            text += '/' + (parent.is_list ? std::to_string(parent.values - 1) : parent.key);
        }
        return text;
    }

    [[noreturn]] void refuse(const std::string& what, std::size_t limit) const {
        throw InputError(*source_, token_, "the file passes the limit of " + std::to_string(limit) + " " + what);
    }

    const Source* source_;
    std::optional<std::string> wanted_;
    std::istringstream input_;
    std::vector<Parent> path_;
    std::size_t read_ = 0;
    std::size_t values_ = 0;
    Span token_;
};

}  // namespace

JsonFile::JsonFile(std::string name, std::string_view bytes) : source_(std::move(name), bytes, max_bytes) {
    JsonWalk(source_, std::nullopt).run();
    root_ = std::make_shared<const nlohmann::json>(nlohmann::json::parse(source_.text()));
}

InputError JsonFile::error_at(const std::string& pointer, const std::string& cause) const {
    return {source_, JsonWalk(source_, pointer).run(), cause};
}

}  // namespace interleave
