#include "url/Percent.h"

namespace cw::percent {

void appendEscape(std::string &out, char byte)
{
    constexpr std::string_view hexDigits = "0123456789ABCDEF";
    const auto value = static_cast<unsigned char>(byte);
    out += '%';
    out += hexDigits[value >> 4];
    out += hexDigits[value & 0xf];
}

void appendEncoded(std::string &out, std::string_view text, const ascii::ByteSet &escaped)
{
    while (!text.empty()) {
        const size_t plain = escaped.find(text);
        out.append(text.substr(0, plain));
        if (plain == text.size())
            return;
        appendEscape(out, text[plain]);
        text.remove_prefix(plain + 1);
    }
}

int escapeAt(std::string_view text, size_t position)
{
    if (position + 2 >= text.size() || text[position] != '%')
        return -1;
    const int high = ascii::hexValue(text[position + 1]);
    const int low = ascii::hexValue(text[position + 2]);
    return high < 0 || low < 0 ? -1 : high * 16 + low;
}

std::string decoded(std::string_view text)
{
    std::string out(text.substr(0, text.find('%')));
    for (size_t i = out.size(); i < text.size(); ++i) {
        const int escape = escapeAt(text, i);
        out += escape < 0 ? text[i] : char(escape);
        if (escape >= 0)
            i += 2;
    }
    return out;
}

} // namespace cw::percent
