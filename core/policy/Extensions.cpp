#include "policy/Extensions.h"

#include "base/Ascii.h"
#include "base/Hash.h"

namespace cw {

namespace {

constexpr std::string_view unwanted = "js mjs css wasm webmanifest "
                                      "woff woff2 ttf otf eot "
                                      "zip gz tgz bz2 xz zst tar 7z rar jar war whl "
                                      "exe dll msi dmg pkg deb rpm apk iso bin class swf "
                                      "svgz psd eps m3u8";
constexpr std::string_view media = "png jpg jpeg gif webp avif heic bmp ico svg tif tiff "
                                   "mp3 m4a aac wav flac ogg oga opus wma mid "
                                   "mp4 m4v mov avi mkv webm wmv flv mpg mpeg ogv";

} // namespace

std::string_view extensionOf(std::string_view path)
{
    std::string_view name = path.substr(path.rfind('/') + 1);
    name = name.substr(0, name.find(';'));
    const size_t dot = name.rfind('.');
    return dot == std::string_view::npos ? std::string_view() : name.substr(dot + 1);
}

std::optional<std::string> unwantedExtension(std::string_view path)
{
    static const StringSet extensions = [] {
        StringSet set;
        for (std::string_view rest : {unwanted, media}) {
            while (!rest.empty())
                set.emplace(ascii::takeWord(rest));
        }
        return set;
    }();
    std::string extension = ascii::lowered(extensionOf(path));
    return extensions.contains(extension) ? std::optional(std::move(extension)) : std::nullopt;
}

bool isMediaExtension(std::string_view extension)
{
    return ascii::hasWord(media, extension);
}

bool isDocumentExtension(std::string_view extension)
{
    return ascii::hasWord("pdf docx xlsx pptx odt ods odp odg rtf epub", extension);
}

} // namespace cw
