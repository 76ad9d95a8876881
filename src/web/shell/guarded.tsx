import { TriangleAlert } from "lucide-react";
import { Component, type ReactNode, Suspense } from "react";
import { Button, Empty } from "../kit/index.ts";

/** Waits for what loads lazily, and keeps one broken part from blanking the rest of the page. */
export class Guarded extends Component<{ readonly children: ReactNode }, { readonly error?: unknown }> {
  override state: { readonly error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return <Suspense fallback={<div aria-busy className="loading" />}>{this.props.children}</Suspense>;
    return (
      <Empty
        icon={TriangleAlert}
        title="This part of the page could not be drawn"
        actions={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        The campaign is saved, so reloading loses nothing. The cause:{" "}
        {error instanceof Error ? error.message : String(error)}
      </Empty>
    );
  }
}
