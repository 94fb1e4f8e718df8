#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace cw {

/// Values in a row, for a process of the same build. They are read in the order written; what is missing reads as
/// empty.
class Message
{
public:
    Message() = default;
    /// Takes the bytes of a whole message.
    explicit Message(std::string bytes) : m_bytes(std::move(bytes)) {}

    template <typename... Values>
    static Message of(const Values &...values)
    {
        Message message;
        message.append(values...);
        return message;
    }

    template <typename... Values>
    void append(const Values &...values)
    {
        (add(values), ...);
        const auto size = int64_t(m_bytes.size());
        std::memcpy(m_bytes.data(), &size, sizeof size);
    }

    /// Whether these bytes, as far as they have arrived, hold all of a message.
    static bool isWhole(std::string_view bytes)
    {
        return bytes.size() >= numberSize && std::ssize(bytes) >= numberAt(bytes);
    }

    const std::string &bytes() const { return m_bytes; }

    template <typename Number = int64_t>
    Number number()
    {
        const std::string_view bytes = take(numberSize);
        return Number(bytes.size() == numberSize ? numberAt(bytes) : 0);
    }

    std::string_view view() { return take(number<size_t>()); }
    std::string text() { return std::string(view()); }

private:
    static constexpr size_t numberSize = sizeof(int64_t);

    static int64_t numberAt(std::string_view bytes)
    {
        int64_t value = 0;
        std::memcpy(&value, bytes.data(), numberSize);
        return value;
    }

    template <typename Value>
    void add(const Value &value)
    {
        if constexpr (std::is_convertible_v<Value, std::string_view>) {
            add(std::string_view(value).size());
            m_bytes += value;
        } else {
            const auto wide = int64_t(value);
            m_bytes.append(reinterpret_cast<const char *>(&wide), numberSize);
        }
    }

    std::string_view take(size_t size)
    {
        const std::string_view taken = std::string_view(m_bytes).substr(std::min(m_position, m_bytes.size()), size);
        m_position += taken.size();
        return taken;
    }

    /// Begins with its own size.
    std::string m_bytes = std::string(numberSize, 0);
    size_t m_position = numberSize;
};

} // namespace cw
