#pragma once

#include "base/Message.h"
#include "parse/Page.h"

#include <stop_token>

namespace cw {

enum class DocumentFault {
    None,
    Foreign, ///< An archive, but no document.
    Damaged,
    Truncated,
    Encrypted,
    TooLarge,
    Timeout,
    Crashed,
    Cancelled,
};

/// What a PDF, Office or EPUB file gave.
struct DocumentReading {
    DocumentFault fault = DocumentFault::None;
    std::string detail;
    std::string mediaType;
    Page page;

    Message toMessage() const;
    static DocumentReading from(Message message);
};

struct DocumentRequest {
    std::string_view body;
    std::string_view url;
    bool wantsText = true;
    Seconds timeLimit{30};

    Message toMessage() const { return Message::of(body, url, wantsText, timeLimit.count()); }
    /// It points into the message.
    static DocumentRequest from(Message &message)
    {
        return {message.view(), message.view(), message.number<bool>(), message.number<Seconds>()};
    }
};

/// Has a helper process read it, so that a bad file fails alone. Thread-safe.
DocumentReading readInHelper(const DocumentRequest &request, const std::stop_token &stopToken = {});

} // namespace cw
