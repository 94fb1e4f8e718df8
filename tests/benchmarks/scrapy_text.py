"""Has Scrapy extract the text of a site: scrapy_text.py URL"""
import sys
from urllib.parse import urlsplit

from scrapy.crawler import CrawlerProcess
from scrapy.linkextractors import LinkExtractor
from scrapy.spiders import CrawlSpider, Rule


class Text(CrawlSpider):
    name = "text"
    start_urls = sys.argv[1:]
    allowed_domains = (urlsplit(start_urls[0]).hostname,)
    rules = (Rule(LinkExtractor(allow=r"\.html", allow_domains=urlsplit(start_urls[0]).netloc), "extract", follow=True),)

    def extract(self, response):
        yield {"url": response.url, "text": " ".join(response.css("body ::text").getall())}


process = CrawlerProcess({"CONCURRENT_REQUESTS_PER_DOMAIN": 16, "FEEDS": {"text.jsonl": {"format": "jsonlines"}},
                          "HTTPPROXY_ENABLED": False, "LOG_LEVEL": "ERROR", "TELNETCONSOLE_ENABLED": False})
process.crawl(Text)
process.start()
