#include "graphics/shader.hpp"

#include "base/strings.hpp"

#include <tama/error.hpp>

#include <algorithm>
#include <functional>

namespace tama {
namespace {

/// Drivers differ in what they take: some refuse any byte past ASCII, even in a comment.
std::string without_comments(std::string_view text) {
    text = without_bom(text);
    std::string code;
    while (!text.empty()) {
        std::size_t end = 1;
        if (text.starts_with("//")) {
            end = std::min(text.find_first_of("\r\n"), text.size());
        } else if (const std::size_t close =
                       text.starts_with("/*") ? text.find("*/", 2) : text.npos;
                   close != text.npos) {
            end = close + 2;
            code.append(1, ' ').append(std::ranges::count(text.substr(0, end), '\n'), '\n');
        } else if (!text.starts_with("\r\n")) {
            code += text[0] == '\r' ? '\n' : text[0];
        }
        text.remove_prefix(end);
    }
    return code;
}

} // namespace

ShaderData::ShaderData(File file) : name(file.name) {
    if (file.bytes.size() > longest) throw Error({name}, "a shader may be at most 256 KiB");
    source = without_comments(file.bytes);
    key = std::hash<std::string>{}(source);
    const auto refuse = [&](std::size_t at, std::string_view cause) {
        if (at >= source.size()) return;
        const auto lines_before = std::ranges::count(std::string_view{source}.substr(0, at), '\n');
        throw Error({name, static_cast<int>(lines_before) + 1}, cause);
    };
    const auto foreign = [](unsigned char byte) { return byte == 0 || byte > 127; };
    refuse(std::ranges::find_if(source, foreign) - source.begin(),
           "a shader is saved as UTF-8, and outside its comments has only ASCII");
    refuse(source.find("#version"), "leave out #version: a shader is always GLSL ES 3.00");
    if (source.find("effect") == std::string::npos) {
        throw Error({name}, "a shader needs the function `vec4 effect(vec2 at)`, and no `main`");
    }
}

} // namespace tama
