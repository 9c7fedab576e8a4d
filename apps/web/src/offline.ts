/** Has the service worker keep the page's files. Without a secure origin, the page needs its host. */
export function registerOfflineCopy(): void {
  const { serviceWorker } = navigator;
  if (!import.meta.env.PROD || !serviceWorker) return;

  // The worker drops older releases once it hears that the only tab runs its own.
  const reportRelease = (): void => serviceWorker.controller?.postMessage(import.meta.url);
  serviceWorker.addEventListener("controllerchange", reportRelease);

  const register = (): void => {
    reportRelease();
    serviceWorker.register("./offline-worker.js").catch(() => {});
  };
  // The engine and the rest come after the first view.
  if (document.readyState === "complete") register();
  else addEventListener("load", register);
}
