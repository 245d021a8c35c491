#pragma once

#include <tama/data.hpp>

namespace tama {

/// Makes and changes `Data`, for the readers of each syntax.
struct DataBuilder {
    static constexpr int deepest = 64;

    /// A value takes up to 500 bytes while it is read, so their number is bounded before parsing.
    static constexpr int most_values = 2'000'000;

    /// A value of any kind but text, with no members yet.
    Data make(Data::Kind kind, std::string_view key, int line, double number = 0) const {
        Data data;
        data.kind_ = kind;
        data.alpha_first_ = alpha_first;
        data.key_ = key;
        data.place_ = {file, line};
        data.number_ = number;
        // Each member holds a copy of the key.
        if (kind == Data::Kind::list && key.size() > 256)
            data.fail("the key of a list is at most 256 bytes");
        return data;
    }

    Data text(std::string_view key, int line, std::string_view words) const {
        Data data = make(Data::Kind::text, key, line);
        data.text_ = words;
        return data;
    }

    static std::vector<Data>& items(Data& data) { return data.items_; }
    static std::string& key(Data& data) { return data.key_; }
    static std::string& text(Data& data) { return data.text_; }

    std::string file;
    bool alpha_first = false; ///< colours are #aarrggbb, as Tiled writes them
};

} // namespace tama
