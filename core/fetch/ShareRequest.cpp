#include "fetch/ShareRequest.h"

#include "base/Helper.h"

namespace cw {

LoadResult ShareRequest::send(const std::stop_token &stopToken) const
{
    const Message request = Message::of(job.url, job.address ? job.address->toHost() : "", job.validators.etag,
                                        job.body, job.maxBodyBytes, job.timeout.count(), user, password);
    auto [failure, answer] = askHelper(HelperService::Shares, request, wholeTransferFactor * job.timeout, stopToken);
    if (failure == HelperAnswer::Failure::Missing)
        return {LoadFailure::Connect, helperIsMissing};
    if (failure != HelperAnswer::Failure::None)
        return {failure == HelperAnswer::Failure::Timeout ? LoadFailure::Timeout : LoadFailure::Broken,
                "the smb client has ended"};
    return {.failure = answer.number<LoadFailure>(),
            .error = answer.text(),
            .status = answer.number<int>(),
            .type = {answer.text()},
            .location = answer.text(),
            .validators = {answer.text(), answer.text()},
            .body = answer.text(),
            .unreadSize = answer.number()};
}

ShareRequest ShareRequest::from(Message message)
{
    return {{.url = message.text(),
             .address = IpAddress::parse(message.view()),
             .validators = {message.text()},
             .body = message.number<LoadJob::Body>(),
             .maxBodyBytes = message.number<size_t>(),
             .timeout = message.number<Seconds>()},
            message.text(),
            message.text()};
}

Message ShareRequest::answerWith(const LoadResult &result)
{
    return Message::of(result.failure, result.error, result.status, result.type.mediaType, result.location,
                       result.validators.etag, result.validators.lastModified, result.body, result.unreadSize);
}

} // namespace cw
