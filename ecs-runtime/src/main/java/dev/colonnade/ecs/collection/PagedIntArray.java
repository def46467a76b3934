package dev.colonnade.ecs.collection;

import java.util.Arrays;

/** An unbounded array of ints that allocates only the pages that are written. The default is 0. */
public final class PagedIntArray {
  private static final int PAGE_SHIFT = 9;
  private static final int OFFSET_MASK = (1 << PAGE_SHIFT) - 1;

  /** Stands for every page that is not allocated. It is never written. */
  private static final int[] ZERO_PAGE = new int[OFFSET_MASK + 1];

  private int[][] pages = {};

  public int get(int index) {
    int page = index >>> PAGE_SHIFT;
    return page < pages.length ? pages[page][index & OFFSET_MASK] : 0;
  }

  @SuppressWarnings("ReferenceEquality") // ZERO_PAGE is a shared sentinel.
  public void set(int index, int value) {
    int page = index >>> PAGE_SHIFT;
    if (page >= pages.length || pages[page] == ZERO_PAGE) {
      allocatePage(page);
    }
    pages[page][index & OFFSET_MASK] = value;
  }

  /** As {@link #set}, for an index whose value is not 0. */
  public void replace(int index, int value) {
    pages[index >>> PAGE_SHIFT][index & OFFSET_MASK] = value;
  }

  private void allocatePage(int page) {
    int pageCount = pages.length;
    if (page >= pageCount) {
      pages = Arrays.copyOf(pages, Math.max(page + 1, pageCount * 2));
      Arrays.fill(pages, pageCount, pages.length, ZERO_PAGE);
    }
    pages[page] = new int[ZERO_PAGE.length];
  }

  /** Frees the pages that hold only zeros. */
  public void compact() {
    for (int page = 0; page < pages.length; page++) {
      if (Arrays.equals(pages[page], ZERO_PAGE)) {
        pages[page] = ZERO_PAGE;
      }
    }
  }
}
