package dev.colonnade.ecs.inspector.http;

/** A rejected request: its HTTP status code, and the message that the page shows. */
public final class HttpException extends RuntimeException {
  public static final int BAD_REQUEST = 400;
  public static final int FORBIDDEN = 403;
  public static final int NOT_FOUND = 404;
  public static final int CONFLICT = 409;
  public static final int BODY_TOO_LARGE = 413;
  public static final int URI_TOO_LONG = 414;
  public static final int HEADERS_TOO_LARGE = 431;
  public static final int UNAVAILABLE = 503;

  private static final long serialVersionUID = 1;

  final int status;

  public HttpException(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  public static HttpException createBadRequest(String message) {
    return new HttpException(BAD_REQUEST, message);
  }
}
