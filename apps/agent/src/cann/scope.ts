/** A scope releases resources in reverse order. It releases all of them, even when one release fails. */
export class Scope {
  private readonly releases: (() => void)[] = [];

  /** Calls `work` with a new scope, and then releases the scope. If several errors occur, the first is thrown. */
  static use<Result>(work: (scope: Scope) => Result): Result {
    const scope = new Scope();
    const result = scope.releaseOnError(() => work(scope));
    scope.release();
    return result;
  }

  defer(release: () => void): void {
    this.releases.push(release);
  }

  releaseOnError<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      this.releaseAll();
      throw error;
    }
  }

  release(): void {
    const errors = this.releaseAll();
    if (errors.length > 0) throw errors[0];
  }

  private releaseAll(): unknown[] {
    const errors = [];
    for (const release of this.releases.splice(0).reverse()) {
      try {
        release();
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }
}
