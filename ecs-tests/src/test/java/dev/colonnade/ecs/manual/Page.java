package dev.colonnade.ecs.manual;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A Markdown file: its Java code blocks and its links. */
final class Page {
  private static final Parser PARSER =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

  private final Path file;
  private final List<Node> nodes = new ArrayList<>();

  Page(Path file) throws IOException {
    this.file = file.toAbsolutePath().normalize();
    collectNodes(PARSER.parse(Files.readString(file)));
  }

  private void collectNodes(Node node) {
    nodes.add(node);
    for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
      collectNodes(child);
    }
  }

  private <T extends Node> Stream<T> findNodes(Class<T> type) {
    return nodes.stream().filter(type::isInstance).map(type::cast);
  }

  List<CodeBlock> getJavaBlocks() {
    return findNodes(FencedCodeBlock.class)
        .filter(block -> block.getInfo().equals("java"))
        .map(block ->
            new CodeBlock(block.getSourceSpans().get(0).getLineIndex() + 1, block.getLiteral()))
        .toList();
  }

  /** The code of each block whose info string is {@code java FILE_NAME}, by file name. */
  Map<String, String> getFileListings() {
    String prefix = "java ";
    return findNodes(FencedCodeBlock.class)
        .filter(block -> block.getInfo().startsWith(prefix))
        .collect(
            Collectors.toMap(
                block -> block.getInfo().substring(prefix.length()), FencedCodeBlock::getLiteral));
  }

  /** The destinations of its links and images that name no scheme. */
  List<String> getRelativeLinks() {
    return Stream.concat(
            findNodes(Link.class).map(Link::getDestination),
            findNodes(Image.class).map(Image::getDestination))
        .filter(link -> !URI.create(link).isAbsolute())
        .toList();
  }

  /** The relative links whose file, or whose heading in that file, is missing. */
  List<String> findBrokenLinks() throws IOException {
    List<String> brokenLinks = new ArrayList<>();
    for (String link : getRelativeLinks()) {
      URI uri = URI.create(link);
      Path target = uri.getPath().isEmpty() ? file : file.resolveSibling(uri.getPath());
      if (!Files.exists(target)
          || (uri.getFragment() != null && !new Page(target).hasAnchor(uri.getFragment()))) {
        brokenLinks.add(link);
      }
    }
    return brokenLinks;
  }

  /** GitHub's anchor is the heading in lower case, without punctuation, with hyphens for spaces. */
  private boolean hasAnchor(String anchor) {
    return findNodes(Heading.class)
        .map(TextContentRenderer.builder().build()::render)
        .map(text -> text.strip().toLowerCase(Locale.ROOT))
        .map(text -> text.replaceAll("[^\\w -]", "").replace(' ', '-'))
        .anyMatch(anchor::equals);
  }
}
