#include "parse/DocumentReading.h"

#include "base/Helper.h"

namespace cw {

Message DocumentReading::toMessage() const
{
    return Message::of(fault, detail, mediaType, page.title, page.description, page.language, page.author,
                       page.keywords, page.headings, page.text, page.links, page.date.has_value(),
                       page.date.value_or(WallTime()).time_since_epoch().count());
}

DocumentReading DocumentReading::from(Message message)
{
    DocumentReading reading{message.number<DocumentFault>(), message.text(), message.text()};
    Page &page = reading.page;
    for (std::string *field : {&page.title, &page.description, &page.language, &page.author, &page.keywords,
                               &page.headings, &page.text, &page.links})
        *field = message.text();
    if (message.number<bool>())
        page.date = WallTime(message.number<Milliseconds>());
    return reading;
}

DocumentReading readInHelper(const DocumentRequest &request, const std::stop_token &stopToken)
{
    HelperAnswer answer = askHelper(HelperService::Documents, request.toMessage(), request.timeLimit, stopToken);
    switch (answer.failure) {
    case HelperAnswer::Failure::Missing: return {DocumentFault::Crashed, helperIsMissing};
    case HelperAnswer::Failure::Crashed: return {DocumentFault::Crashed, "it crashed or ran out of memory"};
    case HelperAnswer::Failure::Timeout: return {DocumentFault::Timeout, std::to_string(request.timeLimit.count())};
    case HelperAnswer::Failure::Cancelled: return {DocumentFault::Cancelled};
    case HelperAnswer::Failure::None: break;
    }
    return DocumentReading::from(std::move(answer.message));
}

} // namespace cw
