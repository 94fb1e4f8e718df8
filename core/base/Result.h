#pragma once

#include <QString>

#include <expected>
#include <optional>
#include <utility>

namespace cw {

/// An expected failure, with a sentence for the user.
struct Error {
    enum class Kind { CouldNotDo, BadInput };

    QString message;
    Kind kind = Kind::CouldNotDo;

    static Error badInput(QString text) { return {std::move(text), Kind::BadInput}; }

    /// An Error is never a value, so it converts to a failed Result without std::unexpected at each return.
    template <typename T>
    operator std::expected<T, Error>() const
    {
        return std::expected<T, Error>(std::unexpect, *this);
    }
};

/// A value, or the error that prevented it. Calling error() on a value is undefined: see getErrorMessage().
template <typename T>
using Result = std::expected<T, Error>;

/// The result of an operation that has no value.
using Status = Result<void>;

/// Returns the message of the error in `result`, or an empty string if `result` holds a value.
template <typename T>
QString getErrorMessage(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}

/// Returns the error in `result`, if any, without its value.
template <typename T>
Status toStatus(const Result<T> &result)
{
    return result ? Status() : result.error();
}

} // namespace cw
