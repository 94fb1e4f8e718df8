#include "url/Host.h"

#include "base/Handle.h"
#include "url/IpAddress.h"
#include "url/Percent.h"

#include <libpsl.h>
#include <unicode/uidna.h>

#include <charconv>
#include <limits>

namespace cw {

namespace {

constexpr ascii::ByteSet forbiddenInDomain = percent::controlSet.with(" #/:<>?@[\\]^|%");

std::optional<std::string> domainToAscii(std::string domain)
{
    for (char &byte : domain)
        byte = ascii::toLower(byte);
    if (std::ranges::all_of(domain, [](char byte) { return ascii::isAscii(byte); }))
        return domain;

    static const auto idna = [] {
        UErrorCode status = U_ZERO_ERROR;
        return Handle<UIDNA, uidna_close>(
            uidna_openUTS46(UIDNA_CHECK_BIDI | UIDNA_CHECK_CONTEXTJ | UIDNA_NONTRANSITIONAL_TO_ASCII, &status));
    }();
    // The URL Standard turns off CheckHyphens and VerifyDnsLength.
    constexpr uint32_t tolerated = UIDNA_ERROR_EMPTY_LABEL | UIDNA_ERROR_LABEL_TOO_LONG |
                                   UIDNA_ERROR_DOMAIN_NAME_TOO_LONG | UIDNA_ERROR_LEADING_HYPHEN |
                                   UIDNA_ERROR_TRAILING_HYPHEN | UIDNA_ERROR_HYPHEN_3_4;
    char buffer[1024];
    UErrorCode status = U_ZERO_ERROR;
    UIDNAInfo info = UIDNA_INFO_INITIALIZER;
    const int32_t size = uidna_nameToASCII_UTF8(idna.get(), domain.data(), int32_t(domain.size()), buffer,
                                                sizeof buffer, &info, &status);
    if (U_FAILURE(status) || (info.errors & ~tolerated) != 0)
        return std::nullopt;
    return std::string(buffer, size_t(size));
}

/// Decimal, octal or hexadecimal. Values that overflow come back as the largest number.
std::optional<uint64_t> parseIpv4Number(std::string_view text)
{
    if (text.empty())
        return std::nullopt;
    const int radix = text.starts_with("0x") ? 16 : text.starts_with('0') ? 8 : 10;
    if (radix == 16)
        text.remove_prefix(2);
    uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, radix);
    if (end != text.data() + text.size())
        return std::nullopt;
    return error == std::errc::result_out_of_range ? std::numeric_limits<uint64_t>::max() : value;
}

std::string_view withoutFinalDot(std::string_view host)
{
    return host.ends_with('.') ? host.substr(0, host.size() - 1) : host;
}

bool endsInNumber(std::string_view domain)
{
    const std::string_view last = domain.substr(domain.rfind('.') + 1);
    return !last.empty() && (ascii::digits.skip(last) == last.size() || parseIpv4Number(last));
}

std::optional<std::string> parseIpv4(std::string_view text)
{
    uint64_t address = 0;
    for (int freeBits = 32; freeBits > 0; freeBits -= 8) {
        const auto number = parseIpv4Number(ascii::takeUntil(text, '.'));
        const bool isLast = text.empty();
        if (!number || *number >> (isLast ? freeBits : 8) != 0)
            return std::nullopt;
        if (isLast)
            return IpAddress::fromV4(uint32_t(address | *number)).toHost();
        address |= *number << (freeBits - 8);
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> parseHost(std::string_view input)
{
    if (input.starts_with('[')) {
        const auto address = IpAddress::parse(input);
        return address ? std::optional(address->toHost()) : std::nullopt;
    }
    auto domain = domainToAscii(percent::decoded(input));
    if (!domain || domain->empty() || forbiddenInDomain.occursIn(*domain))
        return std::nullopt;
    const std::string_view labels = withoutFinalDot(*domain);
    return endsInNumber(labels) ? parseIpv4(labels) : std::move(domain);
}

std::string_view siteName(std::string_view host)
{
    host = withoutFinalDot(host);
    // "www.com" is a domain of its own.
    const bool hasPrefix = host.starts_with("www.") && host.find('.', 4) != std::string_view::npos;
    return hasPrefix ? host.substr(4) : host;
}

std::string registrableDomain(std::string_view host)
{
    std::string name(withoutFinalDot(host));
    if (IpAddress::parse(name))
        return name;
    const char *domain = psl_registrable_domain(psl_builtin(), name.c_str());
    return domain ? std::string(domain) : name;
}

bool hasPublicSuffix(std::string_view host)
{
    const std::string_view name = withoutFinalDot(host);
    const size_t dot = name.rfind('.');
    return dot != std::string_view::npos &&
           psl_is_public_suffix2(psl_builtin(), std::string(name.substr(dot + 1)).c_str(),
                                 PSL_TYPE_ANY | PSL_TYPE_NO_STAR_RULE);
}

} // namespace cw
